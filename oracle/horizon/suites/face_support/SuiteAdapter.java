package horizon.suites.face_support;

import static horizon.values.Layout.putShape;
import static horizon.values.Values.DIRECTIONS;
import static horizon.values.Values.word;

import horizon.bridge.Out;
import horizon.bridge.Uses;
import horizon.scripts.Sturdiness;
import horizon.scripts.SyntheticBlock;
import horizon.values.Recipes;
import net.minecraft.core.BlockPos;
import net.minecraft.core.Direction;
import net.minecraft.world.level.BlockGetter;
import net.minecraft.world.level.EmptyBlockGetter;
import net.minecraft.world.level.block.state.BlockState;
import net.minecraft.world.phys.shapes.VoxelShape;

/** The game's side of the {@code face-support} suite. */
@Uses(Recipes.class)
public final class SuiteAdapter {
    private static final BlockGetter NOWHERE = EmptyBlockGetter.INSTANCE;
    private static final BlockPos ORIGIN = new BlockPos(0, 0, 0);

    static void faces(Out out, VoxelShape shape) throws Throwable {
        for (Direction side : DIRECTIONS) {
            VoxelShape face = putFace(out, shape, side);
            for (Direction nested : DIRECTIONS) {
                putFace(out, face, nested);
            }
        }
        BlockState state = SyntheticBlock.of(shape).newState();
        Sturdiness.put(out, (side, kind) -> kind.isSupporting(state, NOWHERE, ORIGIN, side));
    }

    private static VoxelShape putFace(Out out, VoxelShape of, Direction side) throws Throwable {
        VoxelShape face = of.getFaceShape(side);
        out.line("face").word(word(side)).flag(face == of).flag(face == of.getFaceShape(side));
        putShape(out, face);
        return face;
    }
}
