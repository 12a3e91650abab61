package horizon.suites.dynamic_support;

import static horizon.scripts.Script.state;
import static horizon.values.Layout.putShape;
import static horizon.values.Values.position;
import static horizon.values.Values.put;

import horizon.bridge.Adapter;
import horizon.bridge.In;
import horizon.bridge.Operation;
import horizon.bridge.Out;
import horizon.scripts.Script;
import horizon.scripts.Sturdiness;
import java.util.Map;
import net.minecraft.core.BlockPos;
import net.minecraft.world.level.block.state.BlockState;

/** The game's side of the {@code dynamic-support} suite. */
public final class SuiteAdapter implements Adapter {
    @Override
    public Map<String, Operation> operations() {
        return Map.of(
            "uncached", SuiteAdapter::shapes,
            "failures", SuiteAdapter::shapes,
            "shulker_progress", SuiteAdapter::shapes,
            "active_piston", SuiteAdapter::shapes,
            "offsets", SuiteAdapter::shapes);
    }

    private static void shapes(In in, Out out) throws Throwable {
        BlockState state = state(in);
        BlockPos pos = position(in);
        Script world = Script.read(in, out);
        put(out.line("offset"), state.getOffset(pos));
        putShape(out, state.getCollisionShape(world, pos));
        putShape(out, state.getBlockSupportShape(world, pos));
        Sturdiness.put(out, (side, kind) -> state.isFaceSturdy(world, pos, side, kind));
    }
}
