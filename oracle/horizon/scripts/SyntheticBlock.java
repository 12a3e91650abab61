package horizon.scripts;

import horizon.bridge.Fakes;
import horizon.bridge.Symbols;
import net.minecraft.core.BlockPos;
import net.minecraft.world.level.BlockGetter;
import net.minecraft.world.level.block.Block;
import net.minecraft.world.level.block.state.BlockState;
import net.minecraft.world.phys.shapes.CollisionContext;
import net.minecraft.world.phys.shapes.VoxelShape;

/** An unregistered block with chosen shapes and flags, on which the game's own tests then run. */
public abstract class SyntheticBlock extends Block {
    public VoxelShape collision;
    public VoxelShape occlusion;
    public boolean dynamic;

    private SyntheticBlock() {
        super(null);
    }

    public static SyntheticBlock of(VoxelShape collision) {
        SyntheticBlock block = Fakes.allocate(SyntheticBlock.class);
        block.collision = collision;
        return block;
    }

    /** A state of this block, whose cache is not yet computed. */
    public BlockState newState() throws Throwable {
        BlockState state = Fakes.allocate(BlockState.class);
        Symbols.setter("stateOwner").invoke(state, this);
        return state;
    }

    @Override
    public VoxelShape getCollisionShape(
            BlockState state, BlockGetter level, BlockPos pos, CollisionContext context) {
        return collision;
    }

    @Override
    public VoxelShape getOcclusionShape(BlockState state) {
        return occlusion;
    }

    @Override
    public boolean hasDynamicShape() {
        return dynamic;
    }
}
