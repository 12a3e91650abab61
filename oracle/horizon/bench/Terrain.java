package horizon.bench;

import horizon.bridge.Fakes;
import horizon.bridge.Symbols;
import horizon.values.Names;
import java.nio.DoubleBuffer;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Predicate;
import net.minecraft.core.BlockPos;
import net.minecraft.core.SectionPos;
import net.minecraft.util.AbortableIterationConsumer;
import net.minecraft.world.entity.Entity;
import net.minecraft.world.level.BlockGetter;
import net.minecraft.world.level.Level;
import net.minecraft.world.level.block.Block;
import net.minecraft.world.level.block.entity.BlockEntity;
import net.minecraft.world.level.block.state.BlockState;
import net.minecraft.world.level.border.WorldBorder;
import net.minecraft.world.level.chunk.PalettedContainer;
import net.minecraft.world.level.chunk.Strategy;
import net.minecraft.world.level.entity.EntitySectionStorage;
import net.minecraft.world.level.entity.Visibility;
import net.minecraft.world.level.material.FluidState;
import net.minecraft.world.phys.AABB;
import net.minecraft.world.phys.shapes.VoxelShape;

/**
 * A level over the game's own palette sections and entity sections. It spares the game two costs: blocks
 * are found by array index rather than by chunk map, and with no boats there is no search for entities.
 */
public abstract class Terrain extends Level {
    private static final BlockState AIR = Names.block("air").defaultBlockState();

    private int west;
    private int bottom;
    private int north;
    private int width;
    private int height;
    private EntitySectionStorage<Entity> boats;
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

    /** An entity that stops others. */
    public abstract static class Boat extends Walker {
        private Boat() {}

        @Override
        public boolean canBeCollidedWith(Entity other) {
            return true;
        }
    }

    private Terrain() {
        super(null, null, null, null, false, false, 0L, 0);
    }

    /**
     * Takes the lowest corner, a width, a height and a number of boats; then each boat's box; and then
     * the state ids, indexed [x, y, z]. The corner and the sizes are whole sections.
     */
    static Terrain of(double[] numbers) throws Throwable {
        DoubleBuffer in = DoubleBuffer.wrap(numbers);
        Terrain terrain = Fakes.allocate(Terrain.class);
        terrain.west = (int) in.get();
        terrain.bottom = (int) in.get();
        terrain.north = (int) in.get();
        terrain.width = (int) in.get();
        terrain.height = (int) in.get();
        terrain.border = new WorldBorder();
        for (int boats = (int) in.get(); boats > 0; boats--) {
            terrain.addBoat(new AABB(in.get(), in.get(), in.get(), in.get(), in.get(), in.get()));
        }
        terrain.fill(in);
        return terrain;
    }

    private void addBoat(AABB box) throws Throwable {
        if (boats == null) {
            boats = new EntitySectionStorage<>(Entity.class, _ -> Visibility.TICKING);
        }
        Entity boat = Fakes.allocate(Boat.class);
        Symbols.setter("entityBox").invoke(boat, box);
        BlockPos feet = BlockPos.containing(box.getBottomCenter());
        boats.getOrCreateSection(SectionPos.asLong(feet)).add(boat);
    }

    private void fill(DoubleBuffer ids) {
        sections = new ArrayList<>();
        var strategy = Strategy.createForBlockStates(Block.BLOCK_STATE_REGISTRY);
        while (sections.size() < ids.remaining() / 4096) {
            sections.add(new PalettedContainer<>(AIR, strategy));
        }
        for (int cell = 0; ids.hasRemaining(); cell++) {
            int x = cell / width / height;
            int y = cell / width % height;
            int z = cell % width;
            section(x, y, z).set(x & 15, y & 15, z & 15, Block.stateById((int) ids.get()));
        }
    }

    private PalettedContainer<BlockState> section(int x, int y, int z) {
        return sections.get(((y >> 4) * (width >> 4) + (x >> 4)) * (width >> 4) + (z >> 4));
    }

    @Override
    public BlockState getBlockState(BlockPos pos) {
        int x = pos.getX() - west;
        int y = pos.getY() - bottom;
        int z = pos.getZ() - north;
        boolean inside = x >= 0 && x < width && y >= 0 && y < height && z >= 0 && z < width;
        return inside ? section(x, y, z).get(x & 15, y & 15, z & 15) : AIR;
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
        return boats == null ? List.of() : super.getEntityCollisions(source, region);
    }

    @Override
    public List<Entity> getEntities(Entity except, AABB region, Predicate<? super Entity> wanted) {
        List<Entity> found = new ArrayList<>();
        boats.getEntities(region, AbortableIterationConsumer.forConsumer(boat -> {
            if (wanted.test(boat)) {
                found.add(boat);
            }
        }));
        return found;
    }
}
