package horizon.suites.world;

import horizon.bridge.Builds;
import horizon.bridge.Symbols;
import horizon.bridge.Uses;
import horizon.fakes.Body;
import horizon.fakes.Replaces;
import horizon.fakes.SharedLevel;
import horizon.scripts.BlockEntities;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import net.minecraft.core.BlockPos;
import net.minecraft.world.entity.Entity;
import net.minecraft.world.level.ChunkPos;
import net.minecraft.world.level.block.entity.BlockEntity;
import net.minecraft.world.level.block.state.BlockState;
import net.minecraft.world.level.border.WorldBorder;
import net.minecraft.world.phys.AABB;

/** A level that holds a cube of blocks, a border and a list of entities. The twin of Python's. */
@Uses(BlockEntities.class)
final class Scene extends SharedLevel {
    private static final int SIDE = 8;
    private static Scene shared;

    record Placed(BlockPos cell, BlockState state, BlockEntity blockEntity) {}

    record Bystander(AABB box, boolean collidable, boolean spectator, boolean ridden) {}

    private final Map<BlockPos, BlockEntity> blockEntities = new HashMap<>();
    /** The last of the other entities that is marked as ridden. */
    private Entity vehicle;
    private BlockPos origin;

    private Scene() throws Throwable {}

    /** Gives the one scene, which each fixture fills anew. */
    static Scene shared() throws Throwable {
        if (shared == null) {
            shared = new Scene();
        }
        return shared;
    }

    @Builds("scene")
    static Scene of(
            BlockPos origin, BlockState ground, List<Placed> blocks, List<BlockPos> absentChunks,
            WorldBorder border, List<Bystander> entities) throws Throwable {
        BlockEntities.exclude(null);
        Scene scene = shared();
        scene.begin(origin, ground);
        for (Placed block : blocks) {
            scene.put(scene.cell(block.cell()), block.state());
            scene.blockEntities.put(scene.cell(block.cell()), block.blockEntity());
        }
        absentChunks.forEach(cell -> scene.absentChunks.add(ChunkPos.containing(scene.cell(cell))));
        scene.border = border == null ? scene.border : border;
        for (Bystander each : entities) {
            Body body = Body.in(scene, each.box());
            body.collidable = each.collidable();
            body.spectator = each.spectator();
            scene.vehicle = each.ridden() ? body : scene.vehicle;
        }
        return scene;
    }

    @Builds("border.square")
    static WorldBorder square(double x, double z, double size) {
        WorldBorder border = new WorldBorder();
        border.setCenter(x, z);
        border.setSize(size);
        return border;
    }

    /** Leaves only the ground, in a level whose two sections hold the cube at any height. */
    private void begin(BlockPos corner, BlockState ground) throws Throwable {
        clear();
        blockEntities.clear();
        vehicle = null;
        origin = corner;
        minY = origin.getY() & -16;
        height = 32;
        fill(origin, origin.offset(SIDE - 1, 0, SIDE - 1), ground);
    }

    /** Adds the entity that asks, if there is one, and seats it on its vehicle. */
    Entity admit(Entity entity) throws Throwable {
        if (entity != null) {
            Symbols.setter("entityVehicle").invoke(add(entity), vehicle);
        }
        return entity;
    }

    BlockPos cell(BlockPos offset) {
        return origin.offset(offset);
    }

    /** A fixture may give a block any block entity or none, which a chunk would put right. */
    @Replaces
    public BlockEntity getBlockEntity(BlockPos pos) {
        return blockEntities.get(pos);
    }
}
