package horizon.scripts;

import static horizon.values.Values.put;

import horizon.bridge.Builds;
import horizon.bridge.Fakes;
import horizon.bridge.Out;
import horizon.bridge.Uses;
import horizon.values.Names;
import java.util.List;
import net.minecraft.core.BlockPos;
import net.minecraft.core.Direction;
import net.minecraft.world.level.LevelReader;
import net.minecraft.world.level.block.entity.BlockEntity;
import net.minecraft.world.level.block.state.BlockState;
import net.minecraft.world.level.material.FluidState;

/**
 * A world that prints each read and answers it from a list, in turn and whatever the position. The
 * twin of Python's {@code Script}.
 */
@Uses(BlockEntities.class)
public abstract class Script implements LevelReader {
    private static final String[] READS = {"block", "fluid", "light", "block_entity"};
    private static final BlockState AIR = Names.block("air").defaultBlockState();
    private static final Script ONLY = Fakes.allocate(Script.class);

    /** The read that throws, counted from 0 among those of its kind. */
    private record Failure(String caseWord, int read) {}

    private Out out;
    private List<BlockState> blocks;
    private List<FluidState> fluids;
    private int light;
    private List<BlockEntity> entities;
    private Failure failure;
    private int[] counts;

    /** The result is valid until the next call. */
    @Builds("script")
    static Script of(
            Out out, List<BlockState> blocks, List<FluidState> fluids, int light,
            List<BlockEntity> blockEntities, Direction pistonExclusion, Failure failure) throws Throwable {
        BlockEntities.exclude(pistonExclusion);
        ONLY.out = out;
        ONLY.blocks = blocks;
        ONLY.fluids = fluids;
        ONLY.light = light;
        ONLY.entities = blockEntities;
        ONLY.failure = failure;
        ONLY.counts = new int[READS.length];
        return ONLY;
    }

    private int turn(int kind, BlockPos pos) {
        put(out.line(READS[kind]), pos);
        if (failure != null && failure.caseWord().equals(READS[kind]) && failure.read() == counts[kind]) {
            throw new InjectedError();
        }
        return counts[kind]++;
    }

    private static <T> T inTurn(List<T> answers, int turn, T otherwise) {
        return answers.isEmpty() ? otherwise : answers.get(turn % answers.size());
    }

    @Override
    public BlockState getBlockState(BlockPos pos) {
        return inTurn(blocks, turn(0, pos), AIR);
    }

    @Override
    public FluidState getFluidState(BlockPos pos) {
        return inTurn(fluids, turn(1, pos), AIR.getFluidState());
    }

    @Override
    public int getRawBrightness(BlockPos pos, int darkening) {
        turn(2, pos);
        out.integer(darkening);
        return light;
    }

    @Override
    public BlockEntity getBlockEntity(BlockPos pos) {
        return inTurn(entities, turn(3, pos), null);
    }
}
