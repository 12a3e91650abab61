package horizon.values;

import horizon.bridge.In;
import horizon.bridge.Out;
import java.util.Locale;
import net.minecraft.core.BlockPos;
import net.minecraft.core.Direction;
import net.minecraft.world.phys.AABB;
import net.minecraft.world.phys.BlockHitResult;
import net.minecraft.world.phys.Vec3;

/** Reads and prints vectors, boxes and positions. The twin of Python's {@code answer_values}. */
public final class Values {
    public static final Direction[] DIRECTIONS = Direction.values();
    public static final Direction.Axis[] AXES = Direction.Axis.values();

    private Values() {}

    public static Direction.Axis axis(In in) {
        return AXES[in.unsignedByte()];
    }

    public static Direction direction(In in) {
        return DIRECTIONS[in.unsignedByte()];
    }

    public static Vec3 vector(In in) {
        return new Vec3(in.real(), in.real(), in.real());
    }

    public static BlockPos position(In in) {
        return new BlockPos(in.int32(), in.int32(), in.int32());
    }

    public static AABB aabb(In in) {
        return new AABB(in.real(), in.real(), in.real(), in.real(), in.real(), in.real());
    }

    public static String word(Enum<?> constant) {
        return constant.name().toLowerCase(Locale.ROOT);
    }

    public static Out put(Out out, Vec3 v) {
        return v == null ? out.word("none") : out.real(v.x).real(v.y).real(v.z);
    }

    public static Out put(Out out, BlockPos pos) {
        return out.integer(pos.getX()).integer(pos.getY()).integer(pos.getZ());
    }

    public static Out put(Out out, AABB box) {
        out.real(box.minX).real(box.minY).real(box.minZ);
        return out.real(box.maxX).real(box.maxY).real(box.maxZ);
    }

    public static Out put(Out out, BlockHitResult hit) {
        if (hit == null) {
            return out.word("none");
        }
        put(out, hit.getLocation()).word(word(hit.getDirection()));
        return put(out, hit.getBlockPos()).flag(hit.isInside());
    }
}
