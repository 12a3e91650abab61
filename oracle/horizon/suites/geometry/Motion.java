package horizon.suites.geometry;

import static horizon.values.Recipes.shape;
import static horizon.values.Recipes.shapes;
import static horizon.values.Values.aabb;
import static horizon.values.Values.position;
import static horizon.values.Values.put;
import static horizon.values.Values.vector;

import horizon.bridge.Fakes;
import horizon.bridge.In;
import horizon.bridge.Out;
import horizon.bridge.Symbols;
import java.util.Iterator;
import net.minecraft.core.BlockPos;
import net.minecraft.world.level.BlockGetter;
import net.minecraft.world.phys.AABB;
import net.minecraft.world.phys.Vec3;

/** Movement, rays and sweeps. */
final class Motion {
    private Motion() {}

    static void shapeMovement(In in, Out out) throws Throwable {
        AABB box = aabb(in);
        Vec3 allowed = (Vec3) Symbols.get("collideWithShapes").invoke(vector(in), box, shapes(in));
        put(out.line("allowed"), allowed);
    }

    static void stepHeights(In in, Out out) throws Throwable {
        float[] heights = (float[]) Symbols.get("stepHeights")
            .invoke(aabb(in), shapes(in), in.single(), in.single());
        out.line("heights");
        for (float height : heights) {
            out.single(height);
        }
    }

    static void stepUp(In in, Out out) throws Throwable {
        Stage.Mover mover = Fakes.allocate(Stage.Mover.class);
        Symbols.setter("entityBox").invoke(mover, aabb(in));
        Vec3 movement = vector(in);
        Symbols.setter("entityOnGround").invoke(mover, in.flag());
        mover.step = in.single();

        Stage stage = Fakes.allocate(Stage.class);
        stage.out = out;
        stage.entities = shapes(in);
        stage.border = Fakes.allocate(Stage.Border.class);
        stage.border.shape = in.flag() ? shape(in) : null;
        stage.blocks = shapes(in);
        stage.laterBlocks = shapes(in);
        Symbols.setter("entityLevel").invoke(mover, stage);

        Vec3 allowed = (Vec3) Symbols.get("entityCollide").invoke(mover, movement);
        put(out.line("allowed"), allowed);
    }

    static void corners(In in, Out out) {
        BlockPos a = position(in);
        BlockPos b = position(in);
        Vec3 towards = vector(in);
        int limit = in.unsignedByte();
        putVisits(out, "closed", BlockPos.betweenClosed(a, b), limit);
        putVisits(out, "directed", BlockPos.betweenCornersInDirection(a, b, towards), limit);
    }

    static void boxBlocks(In in, Out out) {
        AABB box = aabb(in);
        Vec3 towards = vector(in);
        int limit = in.unsignedByte();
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

    static void traverse(In in, Out out) {
        Vec3 start = vector(in);
        Vec3 end = vector(in);
        int[] left = {in.unsignedByte()};
        boolean stopped = BlockGetter.<Boolean, Out>traverseBlocks(start, end, out, (lines, pos) -> {
            put(lines.line("visit"), pos);
            return --left[0] == 0 ? Boolean.TRUE : null;
        }, _ -> Boolean.FALSE);
        out.line("stopped").flag(stopped);
    }

    static void sweep(In in, Out out) {
        Vec3 start = vector(in);
        Vec3 end = vector(in);
        AABB box = aabb(in);
        int[] left = {in.unsignedByte()};
        boolean finished = BlockGetter.forEachBlockIntersectedBetween(start, end, box, (pos, step) -> {
            put(out.line("visit"), pos).integer(step);
            return --left[0] > 0;
        });
        out.line("stopped").flag(!finished);
    }
}
