package horizon.scripts;

import static horizon.values.Values.DIRECTIONS;
import static horizon.values.Values.put;

import horizon.bridge.Fakes;
import horizon.bridge.In;
import horizon.bridge.Out;
import horizon.bridge.Renumbering;
import horizon.values.Names;
import java.util.List;
import net.minecraft.core.BlockPos;
import net.minecraft.world.level.LevelReader;
import net.minecraft.world.level.block.Block;
import net.minecraft.world.level.block.entity.BlockEntity;
import net.minecraft.world.level.block.state.BlockState;
import net.minecraft.world.level.material.Fluid;
import net.minecraft.world.level.material.FluidState;

/**
 * A world that prints each read and answers it from a list, in turn and whatever the position. The
 * twin of Python's {@code Script}.
 */
public abstract class Script implements LevelReader {
    private static final String[] READS = {"block", "fluid", "light", "block_entity"};
    private static final BlockState AIR = Names.block("air").defaultBlockState();
    private static final Script ONLY = Fakes.allocate(Script.class);

    private Out out;
    private List<BlockState> blocks;
    private List<FluidState> fluids;
    private int light;
    private List<BlockEntity> entities;
    private int failingKind;
    private int failingRead;
    private int[] counts;

    public static BlockState state(In in) {
        return Block.stateById(Renumbering.state(in.int32()));
    }

    private static FluidState fluid(In in) {
        return Fluid.FLUID_STATE_REGISTRY.byId(Renumbering.fluid(in.int32()));
    }

    /** The result is valid until the next call. */
    public static Script read(In in, Out out) throws Throwable {
        ONLY.out = out;
        ONLY.blocks = in.list(Script::state);
        ONLY.fluids = in.list(Script::fluid);
        ONLY.light = in.unsignedByte();
        ONLY.entities = in.list(BlockEntities::read);
        int excluded = in.unsignedByte();
        BlockEntities.exclude(excluded == 0 ? null : DIRECTIONS[excluded - 1]);
        ONLY.failingKind = in.unsignedByte() - 1;
        ONLY.failingRead = ONLY.failingKind < 0 ? 0 : in.unsignedByte();
        ONLY.counts = new int[READS.length];
        return ONLY;
    }

    private int turn(int kind, BlockPos pos) {
        put(out.line(READS[kind]), pos);
        if (kind == failingKind && counts[kind] == failingRead) {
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
