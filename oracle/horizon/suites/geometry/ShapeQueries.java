package horizon.suites.geometry;

import static horizon.values.Layout.putShape;
import static horizon.values.Values.AXES;
import static horizon.values.Values.put;

import horizon.bridge.Fakes;
import horizon.bridge.Out;
import horizon.bridge.Symbols;
import java.util.List;
import net.minecraft.core.BlockPos;
import net.minecraft.core.Direction;
import net.minecraft.world.level.BlockGetter;
import net.minecraft.world.phys.AABB;
import net.minecraft.world.phys.BlockHitResult;
import net.minecraft.world.phys.Vec3;
import net.minecraft.world.phys.shapes.BooleanOp;
import net.minecraft.world.phys.shapes.Shapes;
import net.minecraft.world.phys.shapes.VoxelShape;

/** Building, joining and querying voxel shapes. */
final class ShapeQueries {
    public abstract static class Nowhere implements BlockGetter {}

    record Corners(double x0, double y0, double z0, double x1, double y1, double z1) {}

    private static final BlockGetter NOWHERE = Fakes.allocate(Nowhere.class);

    private ShapeQueries() {}

    static void shapeBox(Out out, Corners corners) throws Throwable {
        putShape(out, Shapes.box(corners.x0, corners.y0, corners.z0, corners.x1, corners.y1, corners.z1));
    }

    static void shapeBuild(Out out, VoxelShape shape) throws Throwable {
        putShape(out, shape);
        out.line("extent");
        for (Direction.Axis axis : AXES) {
            out.real(shape.min(axis)).real(shape.max(axis));
        }
        putShape(out, shape.optimize());
        put(out.line("bounds"), shape.bounds());
    }

    static void shapeJoin(Out out, BooleanOp op, VoxelShape a, VoxelShape b) throws Throwable {
        b = b == null ? a : b;
        out.line("not_empty").flag(Shapes.joinIsNotEmpty(a, b, op));
        VoxelShape joined = Shapes.joinUnoptimized(a, b, op);
        out.line("operand").flag(joined == a).flag(joined == b);
        putShape(out, joined);
        putShape(out, Shapes.join(a, b, op));
    }

    static void shapeCollide(
            Out out, Direction.Axis axis, AABB box, double distance, List<VoxelShape> shapes) {
        out.line("all").real(Shapes.collide(axis, box, shapes, distance));
        for (VoxelShape each : shapes) {
            out.line("one").real(each.collide(axis, box, distance));
        }
    }

    static void shapeClip(Out out, VoxelShape shape, Vec3 start, Vec3 end, BlockPos pos) {
        BlockHitResult hit = shape.clip(start, end, pos);
        put(out.line("hit"), hit);
    }

    static void shapePoint(Out out, VoxelShape shape, Vec3 point) {
        for (int i = 0; i < 3; i++) {
            double b = point.get(AXES[(i + 1) % 3]);
            double c = point.get(AXES[(i + 2) % 3]);
            out.line("column").real(shape.min(AXES[i], b, c)).real(shape.max(AXES[i], b, c));
        }
        Vec3 closest = shape.closestPointTo(point).orElse(null);
        put(out.line("closest"), closest);
    }

    static void shapeIndex(Out out, VoxelShape shape, Vec3 point) throws Throwable {
        out.line("index");
        for (Direction.Axis axis : AXES) {
            out.integer((int) Symbols.get("findIndex").invoke(shape, axis, point.get(axis)));
        }
    }

    static void floorHeight(Out out, VoxelShape shape, VoxelShape below) {
        int[] calls = {0};
        double height = NOWHERE.getBlockFloorHeight(shape, () -> {
            calls[0]++;
            return below;
        });
        out.line("floor").real(height).integer(calls[0]);
    }
}
