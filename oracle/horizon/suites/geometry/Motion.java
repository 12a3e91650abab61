package horizon.suites.geometry;

import static horizon.values.Values.put;
import static horizon.values.Values.word;

import horizon.bridge.Out;
import horizon.bridge.Symbols;
import horizon.fakes.Body;
import java.util.Iterator;
import java.util.List;
import net.minecraft.core.BlockPos;
import net.minecraft.core.Direction;
import net.minecraft.world.level.BlockGetter;
import net.minecraft.world.phys.AABB;
import net.minecraft.world.phys.Vec3;
import net.minecraft.world.phys.shapes.VoxelShape;

/** Movement, rays and sweeps. */
final class Motion {
    private Motion() {}

    static void shapeMovement(
            Out out, AABB box, Vec3 movement, List<VoxelShape> shapes) throws Throwable {
        Vec3 allowed = (Vec3) Symbols.get("collideWithShapes").invoke(movement, box, shapes);
        put(out.line("allowed"), allowed);
    }

    static void stepHeights(
            Out out, AABB box, List<VoxelShape> shapes, float maxUpStep, float skip) throws Throwable {
        float[] heights = (float[]) Symbols.get("stepHeights").invoke(box, shapes, maxUpStep, skip);
        out.line("heights");
        for (float height : heights) {
            out.single(height);
        }
    }

    static void stepUp(
            Out out, AABB box, Vec3 movement, boolean onGround, float maxUpStep, List<VoxelShape> entities,
            VoxelShape border, List<VoxelShape> blocks, List<VoxelShape> laterBlocks)
            throws Throwable {
        Body mover = Body.in(ScriptedColliders.of(out, entities, border, blocks, laterBlocks), box);
        mover.step = maxUpStep;
        Symbols.setter("entityOnGround").invoke(mover, onGround);
        Vec3 allowed = (Vec3) Symbols.get("entityCollide").invoke(mover, movement);
        put(out.line("allowed"), allowed);
    }

    static void corners(Out out, BlockPos a, BlockPos b, Vec3 towards, int limit) {
        putVisits(out, "closed", BlockPos.betweenClosed(a, b), limit);
        putVisits(out, "directed", BlockPos.betweenCornersInDirection(a, b, towards), limit);
    }

    static void boxBlocks(Out out, AABB box, Vec3 towards, int limit) {
        putVisits(out, "closed", BlockPos.betweenClosed(box), limit);
        putVisits(out, "directed", BlockPos.betweenCornersInDirection(box, towards), limit);
    }

    private static void putVisits(Out out, String label, Iterable<BlockPos> positions, int limit) {
        int count = 0;
        for (Iterator<BlockPos> each = positions.iterator(); count < limit && each.hasNext(); count++) {
            put(out.line(label), each.next());
        }
        out.line("stopped").flag(count == limit);
    }

    static void traverse(Out out, Vec3 start, Vec3 end, int limit) {
        int[] left = {limit};
        boolean stopped = BlockGetter.<Boolean, Out>traverseBlocks(start, end, out, (lines, pos) -> {
            put(lines.line("visit"), pos);
            return --left[0] == 0 ? Boolean.TRUE : null;
        }, _ -> Boolean.FALSE);
        out.line("stopped").flag(stopped);
    }

    static void sweep(Out out, Vec3 start, Vec3 end, AABB box, int limit) {
        int[] left = {limit};
        boolean finished = BlockGetter.forEachBlockIntersectedBetween(start, end, box, (pos, step) -> {
            put(out.line("visit"), pos).integer(step);
            return --left[0] > 0;
        });
        out.line("stopped").flag(!finished);
    }

    static void stepOrder(Out out, Vec3 movement) {
        out.line("order");
        for (Direction.Axis axis : Direction.axisStepOrder(movement)) {
            out.word(word(axis));
        }
    }
}
