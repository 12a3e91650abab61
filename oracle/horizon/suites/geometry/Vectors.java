package horizon.suites.geometry;

import static horizon.values.Values.aabb;
import static horizon.values.Values.axis;
import static horizon.values.Values.direction;
import static horizon.values.Values.position;
import static horizon.values.Values.put;
import static horizon.values.Values.vector;
import static horizon.values.Values.word;

import horizon.bridge.In;
import horizon.bridge.Out;
import horizon.bridge.Symbols;
import horizon.values.Values;
import java.util.EnumSet;
import net.minecraft.core.BlockPos;
import net.minecraft.core.Direction;
import net.minecraft.util.Mth;
import net.minecraft.world.phys.AABB;
import net.minecraft.world.phys.Vec2;
import net.minecraft.world.phys.Vec3;

/** Scalars, vectors, boxes and positions. */
final class Vectors {
    private Vectors() {}

    static void sincos(In in, Out out) {
        double radians = in.real();
        out.line("sincos").single(Mth.sin(radians)).single(Mth.cos(radians));
    }

    static void scalars(In in, Out out) {
        double a = in.real();
        double b = in.real();
        double c = in.real();
        out.line("lerp").real(Mth.lerp(a, b, c));
        out.line("clamp").real(Mth.clamp(a, b, c));
        out.line("floor").integer(Mth.floor(a)).integer(Mth.lfloor(a)).real(Mth.frac(a));
    }

    static void vec3(In in, Out out) {
        Vec3 v = vector(in);
        put(out.line("normalize"), v.normalize());
        put(out.line("reverse"), v.reverse());
        put(out.line("horizontal"), v.horizontal());
        put(out.line("clockwise"), v.rotateClockwise90());
        out.line("length").real(v.length()).real(v.lengthSqr()).flag(v.isFinite());
        out.line("reach").real(v.horizontalDistance()).real(v.horizontalDistanceSqr());
        Vec2 rotation = v.rotation();
        out.line("rotation").single(rotation.x).single(rotation.y);
        out.line("nearest").word(word(Direction.getApproximateNearest(v.x, v.y, v.z)));
        put(out.line("containing"), BlockPos.containing(v));
    }

    static void vec3Pair(In in, Out out) {
        Vec3 a = vector(in);
        Vec3 b = vector(in);
        double t = in.real();
        put(out.line("add"), a.add(b));
        put(out.line("subtract"), a.subtract(b));
        put(out.line("to"), a.vectorTo(b));
        put(out.line("multiply"), a.multiply(b));
        put(out.line("scale"), a.scale(t));
        put(out.line("cross"), a.cross(b));
        put(out.line("lerp"), a.lerp(b, t));
        put(out.line("project"), a.projectedOn(b));
        out.line("dot").real(a.dot(b)).flag(a.equals(b));
        out.line("distance").real(a.distanceTo(b)).real(a.distanceToSqr(b)).flag(a.closerThan(b, t));
    }

    static void vec3Axis(In in, Out out) {
        Vec3 v = vector(in);
        Direction side = direction(in);
        double amount = in.real();
        out.line("get").real(v.get(side.getAxis())).word(word(side.getOpposite()));
        put(out.line("with"), v.with(side.getAxis(), amount));
        put(out.line("relative"), v.relative(side, amount));
        put(out.line("align"), v.align(EnumSet.of(side.getAxis(), axis(in))));
    }

    static void vec3Rotate(In in, Out out) {
        Vec3 v = vector(in);
        float radians = in.single();
        put(out.line("x"), v.xRot(radians));
        put(out.line("y"), v.yRot(radians));
        put(out.line("z"), v.zRot(radians));
    }

    static void look(In in, Out out) {
        put(out.line("look"), Vec3.directionFromRotation(in.single(), in.single()));
    }

    static void blockPos(In in, Out out) {
        BlockPos a = position(in);
        BlockPos b = position(in);
        put(out.line("add"), a.offset(b));
        put(out.line("subtract"), a.subtract(b));
        put(out.line("relative"), a.relative(direction(in), in.int32()));
        out.line("packed").integer(a.asLong()).flag(a.equals(b));
        put(put(out.line("points"), Vec3.atLowerCornerOf(a)), Vec3.atCenterOf(a));
        put(out.line("block"), new AABB(a));
        put(out.line("blocks"), AABB.encapsulatingFullBlocks(a, b));
    }

    static void aabbPair(In in, Out out) {
        AABB a = aabb(in);
        AABB b = aabb(in);
        put(out.line("box"), a).flag(a.hasNaN());
        out.line("size").real(a.getXsize()).real(a.getYsize()).real(a.getZsize()).real(a.getSize());
        put(put(out.line("center"), a.getCenter()), a.getBottomCenter());
        put(out.line("intersect"), a.intersect(b)).flag(a.intersects(b));
        put(out.line("minmax"), a.minmax(b)).flag(a.equals(b));
        out.line("distance").real(a.distanceToSqr(b));
    }

    static void aabbVector(In in, Out out) {
        AABB box = aabb(in);
        Vec3 v = vector(in);
        put(out.line("move"), box.move(v));
        put(out.line("expand"), box.expandTowards(v));
        put(out.line("contract"), box.contract(v.x, v.y, v.z));
        put(out.line("inflate"), box.inflate(v.x, v.y, v.z));
        put(out.line("deflate"), box.deflate(v.x));
        put(out.line("of_size"), AABB.ofSize(box.getMinPosition(), v.x, v.y, v.z));
        put(out.line("unit"), AABB.unitCubeFromLowerCorner(v));
        out.line("point").flag(box.contains(v)).real(box.distanceToSqr(v));
        out.flag(box.intersects(BlockPos.containing(v)));
        put(put(out.line("set"), box.setMinX(v.x)), box.setMaxX(v.x));
        put(put(out.line("set"), box.setMinY(v.y)), box.setMaxY(v.y));
        put(put(out.line("set"), box.setMinZ(v.z)), box.setMaxZ(v.z));
    }

    static void aabbNextDeflated(In in, Out out) throws Throwable {
        put(out.line("box"), (AABB) Symbols.get("nextDeflated").invoke(aabb(in)));
    }

    static void aabbClip(In in, Out out) {
        put(out.line("clip"), aabb(in).clip(vector(in), vector(in)).orElse(null));
    }

    static void aabbSwept(In in, Out out) throws Throwable {
        out.line("collided").flag(aabb(in).collidedAlongVector(vector(in), in.list(Values::aabb)));
    }
}
