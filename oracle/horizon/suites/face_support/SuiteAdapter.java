package horizon.suites.face_support;

import static horizon.values.Layout.putShape;
import static horizon.values.Recipes.shape;
import static horizon.values.Values.DIRECTIONS;
import static horizon.values.Values.word;

import horizon.bridge.Adapter;
import horizon.bridge.In;
import horizon.bridge.Operation;
import horizon.bridge.Out;
import horizon.scripts.Sturdiness;
import horizon.scripts.SyntheticBlock;
import java.util.Map;
import net.minecraft.core.BlockPos;
import net.minecraft.core.Direction;
import net.minecraft.world.level.BlockGetter;
import net.minecraft.world.level.EmptyBlockGetter;
import net.minecraft.world.level.block.state.BlockState;
import net.minecraft.world.phys.shapes.VoxelShape;

/** The game's side of the {@code face-support} suite. */
public final class SuiteAdapter implements Adapter {
    private static final BlockGetter NOWHERE = EmptyBlockGetter.INSTANCE;
    private static final BlockPos ORIGIN = new BlockPos(0, 0, 0);

    @Override
    public Map<String, Operation> operations() {
        return Map.of(
            "faces", SuiteAdapter::faces);
    }

    private static void faces(In in, Out out) throws Throwable {
        VoxelShape built = shape(in);
        for (Direction side : DIRECTIONS) {
            VoxelShape face = putFace(out, built, side);
            for (Direction nested : DIRECTIONS) {
                putFace(out, face, nested);
            }
        }
        BlockState state = SyntheticBlock.of(built).newState();
        Sturdiness.put(out, (side, kind) -> kind.isSupporting(state, NOWHERE, ORIGIN, side));
    }

    private static VoxelShape putFace(Out out, VoxelShape of, Direction side) throws Throwable {
        VoxelShape face = of.getFaceShape(side);
        out.line("face").word(word(side)).flag(face == of).flag(face == of.getFaceShape(side));
        putShape(out, face);
        return face;
    }
}
