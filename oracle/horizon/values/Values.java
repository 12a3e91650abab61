package horizon.values;

import horizon.bridge.Builds;
import horizon.bridge.Out;
import horizon.bridge.Renumbering;
import java.util.Locale;
import net.minecraft.core.BlockPos;
import net.minecraft.core.Direction;
import net.minecraft.world.level.block.Block;
import net.minecraft.world.level.block.state.BlockState;
import net.minecraft.world.level.material.Fluid;
import net.minecraft.world.level.material.FluidState;
import net.minecraft.world.phys.AABB;
import net.minecraft.world.phys.BlockHitResult;
import net.minecraft.world.phys.Vec3;

/** Builds and prints vectors, boxes, positions and states. The twin of Python's {@code answer_values}. */
public final class Values {
    public static final Direction[] DIRECTIONS = Direction.values();
    public static final Direction.Axis[] AXES = Direction.Axis.values();

    private Values() {}

    @Builds({"vector", "finite vector"})
    static Vec3 vector(double x, double y, double z) {
        return new Vec3(x, y, z);
    }

    @Builds({"position", "cell"})
    static BlockPos position(int x, int y, int z) {
        return new BlockPos(x, y, z);
    }

    @Builds("box")
    static AABB box(double x0, double y0, double z0, double x1, double y1, double z1) {
        return new AABB(x0, y0, z0, x1, y1, z1);
    }

    @Builds({"state", "cached state"})
    static BlockState state(int id) {
        return Block.stateById(Renumbering.state(id));
    }

    @Builds("fluid")
    static FluidState fluid(int id) {
        return Fluid.FLUID_STATE_REGISTRY.byId(Renumbering.fluid(id));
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
