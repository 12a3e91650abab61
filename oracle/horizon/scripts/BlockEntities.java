package horizon.scripts;

import static horizon.values.Values.direction;

import horizon.bridge.Fakes;
import horizon.bridge.In;
import horizon.bridge.Symbols;
import horizon.values.Names;
import net.minecraft.core.BlockPos;
import net.minecraft.core.Direction;
import net.minecraft.world.level.block.entity.BlockEntity;
import net.minecraft.world.level.block.entity.ShulkerBoxBlockEntity;
import net.minecraft.world.level.block.piston.PistonMovingBlockEntity;
import net.minecraft.world.level.block.state.BlockState;

/** Makes the game's block entities from packed snapshots. */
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

    /** The cases are in the order of Python's {@code BLOCK_ENTITY}. */
    public static BlockEntity read(In in) throws Throwable {
        int kind = in.unsignedByte();
        return switch (kind) {
            case 0 -> null;
            case 1 -> OTHER;
            case 2 -> shulker(in);
            case 3 -> piston(in);
            default -> throw new AssertionError("no block entity has the tag " + kind);
        };
    }

    private static ShulkerBoxBlockEntity shulker(In in) throws Throwable {
        var box = new ShulkerBoxBlockEntity(ORIGIN, SHULKER_BOX);
        var status = ShulkerBoxBlockEntity.AnimationStatus.values()[in.unsignedByte()];
        Symbols.setter("shulkerStatus").invoke(box, status);
        Symbols.setter("shulkerProgress").invoke(box, in.single());
        Symbols.setter("shulkerPrevious").invoke(box, in.single());
        return box;
    }

    public static PistonMovingBlockEntity piston(In in) throws Throwable {
        var piston = new PistonMovingBlockEntity(
            ORIGIN, MOVING_PISTON, Script.state(in), direction(in), in.flag(), in.flag());
        Symbols.setter("pistonProgress").invoke(piston, in.single());
        Symbols.setter("pistonPrevious").invoke(piston, in.single());
        return piston;
    }

    /** Sets the thread's {@code NOCLIP}. Every suite shares it, so each fixture must. */
    @SuppressWarnings("unchecked")
    public static void exclude(Direction direction) throws Throwable {
        ((ThreadLocal<Direction>) Symbols.get("pistonExclusion").invoke()).set(direction);
    }
}
