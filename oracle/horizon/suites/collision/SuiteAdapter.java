package horizon.suites.collision;

import static horizon.values.Layout.putShape;
import static horizon.values.Values.AXES;
import static horizon.values.Values.put;

import horizon.bridge.Out;
import horizon.bridge.Symbols;
import horizon.bridge.Uses;
import horizon.values.Names;
import horizon.values.Values;
import net.minecraft.core.BlockPos;
import net.minecraft.core.Direction;
import net.minecraft.world.level.BlockGetter;
import net.minecraft.world.level.EmptyBlockGetter;
import net.minecraft.world.level.block.state.BlockState;
import net.minecraft.world.phys.AABB;
import net.minecraft.world.phys.Vec3;
import net.minecraft.world.phys.shapes.VoxelShape;

/** The game's side of the {@code collision} suite. */
@Uses(Values.class)
public final class SuiteAdapter {
    private static final BlockGetter NOWHERE = EmptyBlockGetter.INSTANCE;
    private static final BlockPos ORIGIN = new BlockPos(0, 0, 0);

    private static VoxelShape collision(BlockState state) {
        return state.getCollisionShape(NOWHERE, ORIGIN);
    }

    static void cachedShape(Out out, BlockState state) throws Throwable {
        boolean cached = Symbols.get("stateCache").invoke(state) != null;
        out.line("state").word(Names.withValues(Names.of(state.getBlock()), state)).flag(cached);
        if (cached) {
            putShape(out, state.getCollisionShape(NOWHERE, ORIGIN));
        }
    }

    static void sameShape(Out out, BlockState a, BlockState b) {
        out.line("same").flag(collision(a) == collision(b));
    }

    static void placedQuery(
            Out out, BlockState state, BlockPos pos, Direction.Axis axis, AABB box, double distance,
            Vec3 start, Vec3 end, Vec3 point) {
        VoxelShape local = collision(state);
        VoxelShape placed = local.move(pos);
        out.line("extent");
        for (Direction.Axis each : AXES) {
            out.real(placed.min(each)).real(placed.max(each));
        }
        out.line("collide").real(placed.collide(axis, box, distance));
        put(out.line("hit"), local.clip(start, end, pos));
        put(out.line("closest"), placed.closestPointTo(point).orElse(null));
        out.line("boxes").integer(placed.toAabbs().size());
    }
}
