package horizon.export;

import java.lang.reflect.Method;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** A block's game class and its ancestors, and which of them declares each method that has rules. */
record Ancestry(List<String> classes, Map<String, String> declared) {
    /** A version that lacks one of these methods has no class for it. */
    private static final Set<String> METHODS = Set.of(
        // Survival and shapes
        "canSurvive(BlockState, LevelReader, BlockPos)",
        "mayPlaceOn(BlockState, BlockGetter, BlockPos)",
        "canAttachTo(BlockState)",
        "getShape(BlockState, BlockGetter, BlockPos, CollisionContext)",
        "getCollisionShape(BlockState, BlockGetter, BlockPos, CollisionContext)",
        "getBlockSupportShape(BlockState, BlockGetter, BlockPos)",
        // What a block does to an entity
        "entityInside(BlockState, Level, BlockPos, Entity, InsideBlockEffectApplier, boolean)",
        "getEntityInsideCollisionShape(BlockState, BlockGetter, BlockPos, Entity)",
        "stepOn(Level, BlockPos, BlockState, Entity)",
        "fallOn(Level, BlockState, BlockPos, Entity, double)",
        "bounceOn(Level, BlockState, BlockPos, Entity, double)",
        "updateEntityMovementAfterFallOn(BlockGetter, Entity)",
        // Placement and updates
        "getStateForPlacement(BlockPlaceContext)",
        "canBeReplaced(BlockState, BlockPlaceContext)",
        "setPlacedBy(Level, BlockPos, BlockState, LivingEntity, ItemStack)",
        "onPlace(BlockState, Level, BlockPos, BlockState, boolean)",
        "updateShape(BlockState, LevelReader, ScheduledTickAccess, BlockPos, Direction, BlockPos, "
            + "BlockState, RandomSource)",
        "updateIndirectNeighbourShapes(BlockState, LevelAccessor, BlockPos, int, int)",
        "neighborChanged(BlockState, Level, BlockPos, Block, Orientation, boolean)",
        "affectNeighborsAfterRemoval(BlockState, ServerLevel, BlockPos, boolean)",
        "getDelayAfterPlace()",
        "hasAnalogOutputSignal(BlockState)",
        "isSignalSource(BlockState)",
        "shouldRedstoneWireConnectTo(BlockState, BlockGetter, BlockPos, Direction)",
        "tick(BlockState, ServerLevel, BlockPos, RandomSource)");

    static Ancestry of(Class<?> blockClass) {
        Ancestry ancestry = new Ancestry(new ArrayList<>(), new TreeMap<>());
        for (Class<?> type = blockClass; type != Object.class; type = type.getSuperclass()) {
            String name = type.getName().substring(type.getName().lastIndexOf('.') + 1);
            ancestry.classes.add(name);
            for (Method method : type.getDeclaredMethods()) {
                if (METHODS.contains(signature(method))) {
                    ancestry.declared.putIfAbsent(method.getName(), name);
                }
            }
        }
        return ancestry;
    }

    private static String signature(Method method) {
        return Stream.of(method.getParameterTypes())
            .map(Class::getSimpleName)
            .collect(Collectors.joining(", ", method.getName() + "(", ")"));
    }
}
