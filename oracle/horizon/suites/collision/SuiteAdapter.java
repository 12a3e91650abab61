package horizon.suites.collision;

import static horizon.scripts.Script.state;
import static horizon.values.Layout.putShape;
import static horizon.values.Values.AXES;
import static horizon.values.Values.aabb;
import static horizon.values.Values.axis;
import static horizon.values.Values.position;
import static horizon.values.Values.put;
import static horizon.values.Values.vector;

import horizon.bridge.Adapter;
import horizon.bridge.In;
import horizon.bridge.Operation;
import horizon.bridge.Out;
import horizon.bridge.Symbols;
import horizon.values.Names;
import java.util.Map;
import net.minecraft.core.BlockPos;
import net.minecraft.core.Direction;
import net.minecraft.world.level.BlockGetter;
import net.minecraft.world.level.EmptyBlockGetter;
import net.minecraft.world.level.block.state.BlockState;
import net.minecraft.world.phys.shapes.VoxelShape;

/** The game's side of the {@code collision} suite. */
public final class SuiteAdapter implements Adapter {
    private static final BlockGetter NOWHERE = EmptyBlockGetter.INSTANCE;
    private static final BlockPos ORIGIN = new BlockPos(0, 0, 0);

    @Override
    public Map<String, Operation> operations() {
        return Map.of(
            "cached_shape", SuiteAdapter::cachedShape,
            "same_shape", SuiteAdapter::sameShape,
            "placed_query", SuiteAdapter::placedQuery);
    }

    private static VoxelShape collision(In in) {
        return state(in).getCollisionShape(NOWHERE, ORIGIN);
    }

    private static void cachedShape(In in, Out out) throws Throwable {
        BlockState state = state(in);
        boolean cached = Symbols.get("stateCache").invoke(state) != null;
        out.line("state").word(Names.withValues(Names.of(state.getBlock()), state)).flag(cached);
        if (cached) {
            putShape(out, state.getCollisionShape(NOWHERE, ORIGIN));
        }
    }

    private static void sameShape(In in, Out out) {
        out.line("same").flag(collision(in) == collision(in));
    }

    private static void placedQuery(In in, Out out) throws Throwable {
        VoxelShape local = collision(in);
        BlockPos pos = position(in);
        VoxelShape placed = local.move(pos);
        out.line("extent");
        for (Direction.Axis each : AXES) {
            out.real(placed.min(each)).real(placed.max(each));
        }
        out.line("collide").real(placed.collide(axis(in), aabb(in), in.real()));
        put(out.line("hit"), local.clip(vector(in), vector(in), pos));
        put(out.line("closest"), placed.closestPointTo(vector(in)).orElse(null));
        out.line("boxes").integer(placed.toAabbs().size());
    }
}
