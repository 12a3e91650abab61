package horizon.bench;

import horizon.bridge.Fakes;
import horizon.values.Names;
import java.util.ArrayList;
import java.util.List;
import net.minecraft.core.BlockPos;
import net.minecraft.world.entity.Entity;
import net.minecraft.world.level.BlockGetter;
import net.minecraft.world.level.Level;
import net.minecraft.world.level.block.Block;
import net.minecraft.world.level.block.entity.BlockEntity;
import net.minecraft.world.level.block.state.BlockState;
import net.minecraft.world.level.border.WorldBorder;
import net.minecraft.world.level.chunk.PalettedContainer;
import net.minecraft.world.level.chunk.Strategy;
import net.minecraft.world.level.material.FluidState;
import net.minecraft.world.phys.AABB;
import net.minecraft.world.phys.shapes.VoxelShape;

/** A level over the game's own palette sections, found by array index rather than by chunk map. */
public abstract class Terrain extends Level {
    private static final BlockState AIR = Names.block("air").defaultBlockState();

    private int width;
    private List<PalettedContainer<BlockState>> sections;
    private WorldBorder border;

    /** A player's step, and nothing else. */
    public abstract static class Walker extends Entity {
        private Walker() {
            super(null, null);
        }

        @Override
        public float maxUpStep() {
            return 0.6f;
        }

        @Override
        public boolean isDescending() {
            return false;
        }
    }

    private Terrain() {
        super(null, null, null, null, false, false, 0L, 0);
    }

    /** From state ids indexed [x, y, z], of a square one section high. */
    static Terrain of(double[] ids) {
        Terrain terrain = Fakes.allocate(Terrain.class);
        int width = (int) Math.sqrt(ids.length / 16);
        terrain.width = width;
        terrain.border = new WorldBorder();
        terrain.sections = new ArrayList<>();
        var strategy = Strategy.createForBlockStates(Block.BLOCK_STATE_REGISTRY);
        while (terrain.sections.size() < ids.length / 4096) {
            terrain.sections.add(new PalettedContainer<>(AIR, strategy));
        }
        for (int i = 0; i < ids.length; i++) {
            int x = i / width / 16;
            int z = i % width;
            terrain.section(x, z).set(x & 15, i / width % 16, z & 15, Block.stateById((int) ids[i]));
        }
        return terrain;
    }

    private PalettedContainer<BlockState> section(int x, int z) {
        return sections.get((x >> 4) * (width >> 4) + (z >> 4));
    }

    @Override
    public BlockState getBlockState(BlockPos pos) {
        int x = pos.getX();
        int y = pos.getY();
        int z = pos.getZ();
        boolean inside = x >= 0 && x < width && y >= 0 && y < 16 && z >= 0 && z < width;
        return inside ? section(x, z).get(x & 15, y, z & 15) : AIR;
    }

    @Override
    public FluidState getFluidState(BlockPos pos) {
        return getBlockState(pos).getFluidState();
    }

    @Override
    public BlockEntity getBlockEntity(BlockPos pos) {
        return null;
    }

    @Override
    public int getRawBrightness(BlockPos pos, int darkening) {
        return 15;
    }

    @Override
    public BlockGetter getChunkForCollisions(int chunkX, int chunkZ) {
        return this;
    }

    @Override
    public WorldBorder getWorldBorder() {
        return border;
    }

    @Override
    public List<VoxelShape> getEntityCollisions(Entity source, AABB region) {
        return List.of();
    }
}
