package horizon.suites.geometry;

import horizon.bridge.Out;
import horizon.fakes.Replaces;
import horizon.fakes.SharedLevel;
import horizon.values.Values;
import java.util.List;
import net.minecraft.world.entity.Entity;
import net.minecraft.world.level.border.WorldBorder;
import net.minecraft.world.phys.AABB;
import net.minecraft.world.phys.shapes.VoxelShape;

/** A level that answers with scripted colliders, whatever the region, and prints each query. */
final class ScriptedColliders extends SharedLevel {
    private static ScriptedColliders shared;

    private Out out;
    private List<VoxelShape> entityShapes;
    private List<VoxelShape> blocks;
    private List<VoxelShape> laterBlocks;

    private ScriptedColliders() throws Throwable {}

    /** The border is close to every entity if it has a shape, and far from all if not. */
    static ScriptedColliders of(
            Out out, List<VoxelShape> entities, VoxelShape border, List<VoxelShape> blocks,
            List<VoxelShape> laterBlocks) throws Throwable {
        if (shared == null) {
            shared = new ScriptedColliders();
        }
        shared.clear();
        shared.out = out;
        shared.entityShapes = entities;
        shared.blocks = blocks;
        shared.laterBlocks = laterBlocks;
        shared.border = new WorldBorder() {
            @Override
            public boolean isInsideCloseToBorder(Entity source, AABB region) {
                return border != null;
            }

            @Override
            public VoxelShape getCollisionShape() {
                return border;
            }
        };
        return shared;
    }

    @Replaces
    public List<VoxelShape> getEntityCollisions(Entity source, AABB region) {
        Values.put(out.line("entities"), region);
        return entityShapes;
    }

    @Replaces
    public Iterable<VoxelShape> getBlockCollisions(Entity source, AABB region) {
        Values.put(out.line("blocks"), region);
        List<VoxelShape> found = List.copyOf(blocks);
        blocks.addAll(laterBlocks);
        return found;
    }
}
