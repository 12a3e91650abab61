package horizon.suites.geometry;

import static horizon.values.Values.put;

import horizon.bridge.Out;
import java.util.List;
import net.minecraft.world.entity.Entity;
import net.minecraft.world.level.Level;
import net.minecraft.world.level.border.WorldBorder;
import net.minecraft.world.phys.AABB;
import net.minecraft.world.phys.shapes.VoxelShape;

/** A level that answers with scripted colliders, whatever the region, and prints each query. */
public abstract class ScriptedColliders extends Level {
    Out out;
    Border border;
    List<VoxelShape> entities;
    List<VoxelShape> blocks;
    List<VoxelShape> laterBlocks;

    /** The entity that moves. */
    public abstract static class Mover extends Entity {
        float step;

        private Mover() {
            super(null, null);
        }

        @Override
        public float maxUpStep() {
            return step;
        }
    }

    /** Close to every entity if it has a shape, and far from all if not. */
    public abstract static class Border extends WorldBorder {
        VoxelShape shape;

        @Override
        public boolean isInsideCloseToBorder(Entity source, AABB region) {
            return shape != null;
        }

        @Override
        public VoxelShape getCollisionShape() {
            return shape;
        }
    }

    private ScriptedColliders() {
        super(null, null, null, null, false, false, 0L, 0);
    }

    @Override
    public WorldBorder getWorldBorder() {
        return border;
    }

    @Override
    public List<VoxelShape> getEntityCollisions(Entity source, AABB region) {
        put(out.line("entities"), region);
        return entities;
    }

    @Override
    public Iterable<VoxelShape> getBlockCollisions(Entity source, AABB region) {
        put(out.line("blocks"), region);
        List<VoxelShape> found = List.copyOf(blocks);
        blocks.addAll(laterBlocks);
        return found;
    }
}
