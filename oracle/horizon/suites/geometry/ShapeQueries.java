package horizon.suites.geometry;

import static horizon.values.Layout.putShape;
import static horizon.values.Recipes.operator;
import static horizon.values.Recipes.shape;
import static horizon.values.Recipes.shapes;
import static horizon.values.Values.AXES;
import static horizon.values.Values.aabb;
import static horizon.values.Values.axis;
import static horizon.values.Values.position;
import static horizon.values.Values.put;
import static horizon.values.Values.vector;

import horizon.bridge.Fakes;
import horizon.bridge.In;
import horizon.bridge.Out;
import java.util.List;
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

    private static final BlockGetter NOWHERE = Fakes.allocate(Nowhere.class);

    private ShapeQueries() {}

    static void shapeBox(In in, Out out) throws Throwable {
        putShape(out, Shapes.box(in.real(), in.real(), in.real(), in.real(), in.real(), in.real()));
    }

    static void shapeBuild(In in, Out out) throws Throwable {
        VoxelShape built = shape(in);
        putShape(out, built);
        out.line("extent");
        for (Direction.Axis axis : AXES) {
            out.real(built.min(axis)).real(built.max(axis));
        }
        putShape(out, built.optimize());
        put(out.line("bounds"), built.bounds());
    }

    static void shapeJoin(In in, Out out) throws Throwable {
        BooleanOp op = operator(in);
        VoxelShape a = shape(in);
        VoxelShape b = in.flag() ? shape(in) : a;
        out.line("not_empty").flag(Shapes.joinIsNotEmpty(a, b, op));
        VoxelShape joined = Shapes.joinUnoptimized(a, b, op);
        out.line("operand").flag(joined == a).flag(joined == b);
        putShape(out, joined);
        putShape(out, Shapes.join(a, b, op));
    }

    static void shapeCollide(In in, Out out) throws Throwable {
        Direction.Axis along = axis(in);
        AABB moving = aabb(in);
        double distance = in.real();
        List<VoxelShape> obstacles = shapes(in);
        out.line("all").real(Shapes.collide(along, moving, obstacles, distance));
        for (VoxelShape each : obstacles) {
            out.line("one").real(each.collide(along, moving, distance));
        }
    }

    static void shapeClip(In in, Out out) throws Throwable {
        BlockHitResult hit = shape(in).clip(vector(in), vector(in), position(in));
        put(out.line("hit"), hit);
    }

    static void shapePoint(In in, Out out) throws Throwable {
        VoxelShape built = shape(in);
        Vec3 point = vector(in);
        for (int i = 0; i < 3; i++) {
            double b = point.get(AXES[(i + 1) % 3]);
            double c = point.get(AXES[(i + 2) % 3]);
            out.line("column").real(built.min(AXES[i], b, c)).real(built.max(AXES[i], b, c));
        }
        Vec3 closest = built.closestPointTo(point).orElse(null);
        put(out.line("closest"), closest);
    }

    static void floorHeight(In in, Out out) throws Throwable {
        VoxelShape upper = shape(in);
        VoxelShape lower = shape(in);
        int[] calls = {0};
        double height = NOWHERE.getBlockFloorHeight(upper, () -> {
            calls[0]++;
            return lower;
        });
        out.line("floor").real(height).integer(calls[0]);
    }
}
