package horizon.export;

import horizon.bridge.Symbols;
import horizon.values.Names;
import horizon.values.Values;
import java.lang.reflect.InvocationHandler;
import java.lang.reflect.Proxy;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.BiConsumer;
import net.minecraft.core.BlockPos;
import net.minecraft.core.Direction;
import net.minecraft.resources.ResourceKey;
import net.minecraft.tags.TagKey;
import net.minecraft.world.item.HoneycombItem;
import net.minecraft.world.level.BlockGetter;
import net.minecraft.world.level.EmptyBlockGetter;
import net.minecraft.world.level.block.Block;
import net.minecraft.world.level.block.CopperChestBlock;
import net.minecraft.world.level.block.state.BlockBehaviour;
import net.minecraft.world.level.block.state.BlockState;
import net.minecraft.world.level.block.state.properties.Property;
import net.minecraft.world.level.material.Fluid;
import net.minecraft.world.phys.shapes.CollisionContext;
import net.minecraft.world.phys.shapes.VoxelShape;

/** What the export says of one block. Nothing in it is an answer that a suite compares. */
final class Definition {
    private static final BlockGetter NOWHERE = EmptyBlockGetter.INSTANCE;
    private static final BlockPos ORIGIN = new BlockPos(0, 0, 0);
    private static final int UNCACHED = -1;

    /** Each key of {@code fields}, and a symbol that holds it in the blocks that have one. */
    private static final String[][] FIELDS = {
        {"support_tag", "attachedStemSupport"}, {"support_tag", "fungusSupport"},
        {"support_tag", "rootsSupport"}, {"support_tag", "stemSupport"}, {"plant", "chorusPlant"},
        {"growth", "growthDirection"}, {"head", "headBlock"}, {"body", "bodyBlock"},
        {"schedules_fluid_ticks", "schedulesFluidTicks"}, {"concrete", "concrete"},
        {"fruit", "stemFruit"}, {"stem", "freeStem"}, {"hook", "tripwireHook"},
        {"base_block", "farmlandBase"}, {"base_block", "pathBase"},
    };

    private static final List<String> FLAGS = List.of(
        "air", "liquid", "replaceable", "can_occlude", "force_solid_on", "force_solid_off");

    /** The floats that decide how an entity moves on a block. The last two are new in 26.3. */
    private static final List<String> MOTION = List.of(
        "friction", "speed_factor", "jump_factor", "bounce_restitution", "fall_distance_reduction");

    private static final List<String> PREDICATES = List.of("suffocates", "conducts");

    private Definition() {}

    static Map<String, Object> of(Block block, ShapeTable shapes) throws Throwable {
        List<BlockState> states = block.getStateDefinition().getPossibleStates();
        Map<String, Object> data = new LinkedHashMap<>();
        data.put("name", Names.of(block));
        data.put("first_id", Block.getId(states.getFirst()));
        data.put("default", states.indexOf(block.defaultBlockState()));
        Map<String, List<String>> properties = new TreeMap<>();
        block.getStateDefinition().getProperties().forEach(p -> properties.put(p.getName(), values(p)));
        data.put("properties", properties);
        data.put("states", states.stream().map(Names::values).toList());
        Ancestry ancestry = Ancestry.of(block.getClass());
        data.put("classes", ancestry.classes());
        data.put("declared", ancestry.declared());
        data.put("fields", fields(block));
        putShapes(data, block, states, shapes);
        Object settings = Symbols.get("blockProperties").invoke(block);
        for (String flag : FLAGS) {
            data.put(flag, Symbols.get(flag).invoke(settings));
        }
        putPredicates(data, settings, states);
        data.put("motion", motion(block));
        data.put("instrument", block.defaultBlockState().instrument().getSerializedName());
        Object odds = Symbols.get("igniteOdds").invoke(Names.block("fire"));
        data.put("ignite_odds", ((Map<?, ?>) odds).get(block));
        return data;
    }

    private static <T extends Comparable<T>> List<String> values(Property<T> property) {
        return property.getPossibleValues().stream().map(value -> property.getName(value)).toList();
    }

    /** Lists, state by state, each predicate that the block was given in place of the default. */
    private static void putPredicates(
            Map<String, Object> data, Object settings, List<BlockState> states) throws Throwable {
        for (String name : PREDICATES) {
            Object predicate = Symbols.get(name).invoke(settings);
            Object standard = Symbols.get(name).invoke(BlockBehaviour.Properties.of());
            if (predicate.getClass() != standard.getClass()) {
                List<Object> values = new ArrayList<>();
                for (BlockState state : states) {
                    values.add(Symbols.get("testState").invoke(predicate, state, NOWHERE, ORIGIN));
                }
                data.put(name, values);
            }
        }
    }

    private static Map<String, Double> motion(Block block) throws Throwable {
        Map<String, Double> motion = new LinkedHashMap<>();
        for (String name : MOTION) {
            if (Symbols.has(name)) {
                motion.put(name, (double) (float) Symbols.get(name).invoke(block));
            }
        }
        return motion;
    }

    private static Map<String, String> fields(Block block) throws Throwable {
        Map<String, String> fields = new TreeMap<>();
        for (String[] field : FIELDS) {
            if (Symbols.has(field[1]) && Symbols.get(field[1]).type().parameterType(0).isInstance(block)) {
                Object value = Symbols.get(field[1]).invoke(block);
                fields.put(field[0], switch (value) {
                    case TagKey<?> tag -> tag.location().toString();
                    case Block other -> Names.of(other);
                    case ResourceKey<?> key -> key.identifier().toString();
                    case Boolean flag -> flag.toString();
                    default -> Values.word((Direction) value);
                });
            }
        }
        if (block instanceof CopperChestBlock chest) {
            fields.put("weathering", Integer.toString(chest.getState().ordinal()));
            if (chest.isWaxed()) {
                fields.put("unwaxed", Names.of(HoneycombItem.WAX_OFF_BY_BLOCK.get().get(block)));
            }
        }
        return fields;
    }

    private static void putShapes(
            Map<String, Object> data, Block block, List<BlockState> states, ShapeTable shapes)
            throws Throwable {
        boolean cached = !block.hasDynamicShape();
        boolean moves = putOffset(data, block);
        Map<String, List<Integer>> columns = new LinkedHashMap<>();
        BiConsumer<String, Integer> add =
            (name, value) -> columns.computeIfAbsent(name, _ -> new ArrayList<>()).add(value);
        for (BlockState state : states) {
            if (Block.getId(state) != Block.getId(states.getFirst()) + states.indexOf(state)) {
                throw new IllegalStateException("the ids of " + Names.of(block) + " have gaps");
            }
            VoxelShape collision = state.getCollisionShape(NOWHERE, ORIGIN);
            VoxelShape support = state.getBlockSupportShape(NOWHERE, ORIGIN);
            VoxelShape outline = state.getShape(NOWHERE, ORIGIN, CollisionContext.empty());
            VoxelShape occlusion = (VoxelShape) Symbols.get("rawOcclusion").invoke(block, state);
            add.accept("fluid", Fluid.FLUID_STATE_REGISTRY.getId(state.getFluidState()));
            add.accept("collision", cached ? shapes.add(collision) : UNCACHED);
            add.accept("support", cached ? shapes.add(support) : UNCACHED);
            add.accept("occlusion", shapes.add(occlusion));
            add.accept("outline", moves ? shapes.addUnmoved(outline) : shapes.add(outline));
            add.accept("interaction", shapes.add(state.getInteractionShape(NOWHERE, ORIGIN)));
        }
        data.putAll(columns);

        List<String> contextual = new ArrayList<>();
        if (asks((level, who) -> states.forEach(s -> s.getCollisionShape(level, ORIGIN, who)))) {
            contextual.add("collision");
        }
        if (asks((level, who) -> states.forEach(s -> s.getShape(level, ORIGIN, who)))) {
            contextual.add("outline");
        }
        data.put("contextual", contextual);
    }

    /** Returns whether the outline follows the offset, which shows as a change with position. */
    private static boolean putOffset(Map<String, Object> data, Block block) throws Throwable {
        BlockState state = block.defaultBlockState();
        if (!state.hasOffsetFunction()) {
            return false;
        }
        double horizontal = (float) Symbols.get("maxHorizontalOffset").invoke(block);
        double vertical = (float) Symbols.get("maxVerticalOffset").invoke(block);
        // The origin has the seed 0, and so the lowest offset on every axis that has one.
        boolean sinks = state.getOffset(ORIGIN).y != 0;
        data.put("offset", Map.of("horizontal", horizontal, "vertical", sinks ? vertical : 0));
        boolean moves = !state.getShape(NOWHERE, ORIGIN, CollisionContext.empty()).toAabbs()
            .equals(state.getShape(NOWHERE, new BlockPos(1, 0, 1), CollisionContext.empty()).toAabbs());
        data.put("outline_moves", moves);
        return moves;
    }

    /** Whether the query calls any method of its level or its context. */
    private static boolean asks(BiConsumer<BlockGetter, CollisionContext> query) {
        boolean[] asked = {false};
        query.accept(
            watched(BlockGetter.class, NOWHERE, asked),
            watched(CollisionContext.class, CollisionContext.empty(), asked));
        return asked[0];
    }

    private static <T> T watched(Class<T> type, T real, boolean[] asked) {
        InvocationHandler watch = (_, method, arguments) -> {
            asked[0] = true;
            return method.invoke(real, arguments);
        };
        return type.cast(Proxy.newProxyInstance(type.getClassLoader(), new Class<?>[] {type}, watch));
    }
}
