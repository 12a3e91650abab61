package horizon.suites.world;

import horizon.bridge.Builds;
import horizon.bridge.Fakes;
import horizon.bridge.Symbols;
import horizon.bridge.Uses;
import horizon.scripts.BlockEntities;
import horizon.values.Names;
import java.util.Arrays;
import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import net.minecraft.core.BlockPos;
import net.minecraft.world.entity.Entity;
import net.minecraft.world.entity.boss.enderdragon.EnderDragonPart;
import net.minecraft.world.level.BlockGetter;
import net.minecraft.world.level.Level;
import net.minecraft.world.level.block.entity.BlockEntity;
import net.minecraft.world.level.block.state.BlockState;
import net.minecraft.world.level.border.WorldBorder;
import net.minecraft.world.level.entity.LevelEntityGetter;
import net.minecraft.world.level.material.FlowingFluid;
import net.minecraft.world.level.material.FluidState;
import net.minecraft.world.phys.AABB;

/** A level that holds a cube of blocks, a border and a list of entities. The twin of Python's. */
@Uses(BlockEntities.class)
public abstract class Scene extends Level {
    private static final int SIDE = 8;
    private static final BlockState AIR = Names.block("air").defaultBlockState();
    private static final WorldBorder DEFAULT_BORDER = new WorldBorder();

    /** What the game's entity index does: it gives those whose boxes meet the region. */
    public abstract static class Index implements LevelEntityGetter<Entity> {
        private List<Entity> entities;

        @Override
        public void get(AABB region, Consumer<Entity> visitor) {
            entities.stream().filter(each -> each.getBoundingBox().intersects(region)).forEach(visitor);
        }
    }

    record Placed(BlockPos cell, BlockState state, BlockEntity blockEntity) {}

    /** The last of the other entities that is marked as ridden. */
    private Entity vehicle;
    private BlockPos origin;
    private BlockState[] blocks;
    private Map<Integer, BlockEntity> blockEntities;
    private List<BlockPos> absent;
    private WorldBorder border;
    private Index index;

    private Scene() {
        super(null, null, null, null, false, false, 0L, 0);
    }

    @Builds("scene")
    static Scene of(
            BlockPos origin, BlockState ground, List<Placed> blocks, List<BlockPos> absentChunks,
            WorldBorder border, List<Movers.Bystander> entities) throws Throwable {
        BlockEntities.exclude(null);
        Scene scene = Fakes.allocate(Scene.class);
        scene.origin = origin;
        scene.blocks = new BlockState[SIDE * SIDE * SIDE];
        Arrays.fill(scene.blocks, AIR);
        Arrays.fill(scene.blocks, 0, SIDE * SIDE, ground);
        scene.blockEntities = new HashMap<>();
        for (Placed block : blocks) {
            int place = scene.place(scene.cell(block.cell()));
            scene.blocks[place] = block.state();
            scene.blockEntities.put(place, block.blockEntity());
        }
        scene.absent = absentChunks.stream().map(scene::cell).toList();
        scene.border = border == null ? DEFAULT_BORDER : border;
        scene.index = Fakes.allocate(Index.class);
        scene.index.entities = List.copyOf(entities);
        entities.stream().filter(each -> each.ridden).forEach(each -> scene.vehicle = each);
        return scene;
    }

    @Builds("border.square")
    static WorldBorder square(double x, double z, double size) {
        WorldBorder border = new WorldBorder();
        border.setCenter(x, z);
        border.setSize(size);
        return border;
    }

    /** Puts the mover into this level and onto its vehicle. No mover gives no entity. */
    Entity admit(Movers.Mover mover) throws Throwable {
        if (mover == null) {
            return null;
        }
        Symbols.setter("entityLevel").invoke(mover.entity(), this);
        Symbols.setter("entityVehicle").invoke(mover.entity(), vehicle);
        return mover.entity();
    }

    BlockPos cell(BlockPos offset) {
        return origin.offset(offset);
    }

    /** The index into {@code blocks}, or -1 outside the cube. */
    private int place(BlockPos pos) {
        int x = pos.getX() - origin.getX();
        int y = pos.getY() - origin.getY();
        int z = pos.getZ() - origin.getZ();
        return ((x | y | z) & -SIDE) == 0 ? (y * SIDE + z) * SIDE + x : -1;
    }

    @Override
    public BlockState getBlockState(BlockPos pos) {
        int place = place(pos);
        return place < 0 ? AIR : blocks[place];
    }

    @Override
    public FluidState getFluidState(BlockPos pos) {
        FluidState fluid = getBlockState(pos).getFluidState();
        if (fluid.getType() instanceof FlowingFluid flowing) {
            forgetHeights(flowing);
        }
        return fluid;
    }

    /** The game keeps each state's shape from its first use, so answers would depend on order. */
    private static void forgetHeights(FlowingFluid fluid) {
        try {
            ((Map<?, ?>) Symbols.get("fluidShapes").invoke(fluid)).clear();
        } catch (Throwable cause) {
            throw new LinkageError("cannot reach the fluid's shapes", cause);
        }
    }

    @Override
    public BlockEntity getBlockEntity(BlockPos pos) {
        return blockEntities.get(place(pos));
    }

    @Override
    public BlockGetter getChunkForCollisions(int chunkX, int chunkZ) {
        for (BlockPos pos : absent) {
            if (pos.getX() >> 4 == chunkX && pos.getZ() >> 4 == chunkZ) {
                return null;
            }
        }
        return this;
    }

    @Override
    public WorldBorder getWorldBorder() {
        return border;
    }

    @Override
    public LevelEntityGetter<Entity> getEntities() {
        return index;
    }

    @Override
    public Collection<EnderDragonPart> dragonParts() {
        return List.of();
    }
}
