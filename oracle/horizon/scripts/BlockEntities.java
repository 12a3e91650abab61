package horizon.scripts;

import horizon.bridge.Builds;
import horizon.bridge.Fakes;
import horizon.bridge.Symbols;
import horizon.bridge.Uses;
import horizon.values.Names;
import horizon.values.Values;
import net.minecraft.core.BlockPos;
import net.minecraft.core.Direction;
import net.minecraft.world.level.block.entity.BlockEntity;
import net.minecraft.world.level.block.entity.ShulkerBoxBlockEntity;
import net.minecraft.world.level.block.piston.PistonMovingBlockEntity;
import net.minecraft.world.level.block.state.BlockState;

/** Makes the game's block entities from the cases of Python's {@code BLOCK_ENTITY}. */
@Uses(Values.class)
public final class BlockEntities {
    /** Neither a shulker box nor a piston. */
    public abstract static class Other extends BlockEntity {
        private Other() {
            super(null, null, null);
        }
    }

    private static final BlockPos ORIGIN = new BlockPos(0, 0, 0);
    private static final BlockState SHULKER_BOX = Names.block("shulker_box").defaultBlockState();
    private static final BlockState MOVING_PISTON = Names.block("moving_piston").defaultBlockState();
    private static final BlockEntity OTHER = Fakes.allocate(Other.class);

    private BlockEntities() {}

    @Builds("block entity.other")
    static BlockEntity other() {
        return OTHER;
    }

    @Builds("block entity.shulker")
    static BlockEntity shulker(ShulkerBoxBlockEntity.AnimationStatus status, float progress, float previous)
            throws Throwable {
        var box = new ShulkerBoxBlockEntity(ORIGIN, SHULKER_BOX);
        Symbols.setter("shulkerStatus").invoke(box, status);
        Symbols.setter("shulkerProgress").invoke(box, progress);
        Symbols.setter("shulkerPrevious").invoke(box, previous);
        return box;
    }

    @Builds({"piston", "block entity.piston"})
    static PistonMovingBlockEntity piston(
            BlockState moved, Direction direction, boolean extending, boolean source,
            float progress, float previous) throws Throwable {
        var piston = new PistonMovingBlockEntity(ORIGIN, MOVING_PISTON, moved, direction, extending, source);
        Symbols.setter("pistonProgress").invoke(piston, progress);
        Symbols.setter("pistonPrevious").invoke(piston, previous);
        return piston;
    }

    /** Sets the thread's {@code NOCLIP}. Every suite shares it, so each fixture must. */
    @SuppressWarnings("unchecked")
    public static void exclude(Direction direction) throws Throwable {
        ((ThreadLocal<Direction>) Symbols.get("pistonExclusion").invoke()).set(direction);
    }
}
