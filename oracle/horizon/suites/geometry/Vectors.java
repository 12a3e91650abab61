package horizon.suites.geometry;

import static horizon.values.Values.AXES;
import static horizon.values.Values.put;
import static horizon.values.Values.word;

import horizon.bridge.Out;
import horizon.bridge.Symbols;
import java.util.EnumSet;
import java.util.List;
import net.minecraft.core.BlockPos;
import net.minecraft.core.Direction;
import net.minecraft.util.Mth;
import net.minecraft.world.phys.AABB;
import net.minecraft.world.phys.Vec2;
import net.minecraft.world.phys.Vec3;

/** Scalars, vectors, boxes and positions. */
final class Vectors {
    private Vectors() {}

    static void sincos(Out out, double radians) {
        out.line("sincos").single(Mth.sin(radians)).single(Mth.cos(radians));
    }

    static void scalars(Out out, double a, double b, double c) {
        out.line("lerp").real(Mth.lerp(a, b, c));
        out.line("clamp").real(Mth.clamp(a, b, c));
        out.line("floor").integer(Mth.floor(a)).integer(Mth.lfloor(a)).real(Mth.frac(a));
    }

    static void vec3(Out out, Vec3 v) {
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

    static void vec3Pair(Out out, Vec3 a, Vec3 b, double t) {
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

    static void vec3Axis(Out out, Vec3 v, Direction side, double amount, Direction.Axis other) {
        out.line("get").real(v.get(side.getAxis())).word(word(side.getOpposite()));
        put(out.line("with"), v.with(side.getAxis(), amount));
        put(out.line("relative"), v.relative(side, amount));
        put(out.line("align"), v.align(EnumSet.of(side.getAxis(), other)));
    }

    static void vec3Rotate(Out out, Vec3 v, float radians) {
        put(out.line("x"), v.xRot(radians));
        put(out.line("y"), v.yRot(radians));
        put(out.line("z"), v.zRot(radians));
    }

    static void look(Out out, float pitch, float yaw) {
        put(out.line("look"), Vec3.directionFromRotation(pitch, yaw));
    }

    static void blockPos(Out out, BlockPos a, BlockPos b, Direction side, int steps) {
        put(out.line("add"), a.offset(b));
        put(out.line("subtract"), a.subtract(b));
        put(out.line("relative"), a.relative(side, steps));
        out.line("packed").integer(a.asLong()).flag(a.equals(b));
        put(put(out.line("points"), Vec3.atLowerCornerOf(a)), Vec3.atCenterOf(a));
        put(out.line("block"), new AABB(a));
        put(out.line("blocks"), AABB.encapsulatingFullBlocks(a, b));
    }

    static void aabbPair(Out out, AABB a, AABB b) {
        put(out.line("box"), a).flag(a.hasNaN());
        out.line("size").real(a.getXsize()).real(a.getYsize()).real(a.getZsize()).real(a.getSize());
        put(put(out.line("center"), a.getCenter()), a.getBottomCenter());
        put(out.line("intersect"), a.intersect(b)).flag(a.intersects(b));
        put(out.line("minmax"), a.minmax(b)).flag(a.equals(b));
        out.line("distance").real(a.distanceToSqr(b));
    }

    static void aabbVector(Out out, AABB box, Vec3 v) {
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

    static void aabbNextDeflated(Out out, AABB box) throws Throwable {
        put(out.line("box"), (AABB) Symbols.get("nextDeflated").invoke(box));
    }

    static void aabbClip(Out out, AABB box, Vec3 start, Vec3 end) {
        put(out.line("clip"), box.clip(start, end).orElse(null));
    }

    static void aabbEnds(Out out, AABB box) {
        for (Direction.Axis axis : AXES) {
            out.line("ends").real(box.min(axis)).real(box.max(axis));
        }
    }

    static void aabbClipBoxes(Out out, List<AABB> boxes, Vec3 start, Vec3 end, BlockPos pos) {
        put(out.line("hit"), AABB.clip(boxes, start, end, pos));
    }

    static void aabbSwept(Out out, AABB box, Vec3 movement, List<AABB> obstacles) {
        out.line("collided").flag(box.collidedAlongVector(movement, obstacles));
    }
}
