package horizon.suites.block_support;

import static horizon.scripts.Script.state;

import horizon.bridge.Adapter;
import horizon.bridge.In;
import horizon.bridge.Operation;
import horizon.bridge.Out;
import horizon.bridge.Symbols;
import horizon.scripts.Sturdiness;
import java.util.Map;
import net.minecraft.core.BlockPos;
import net.minecraft.world.level.BlockGetter;
import net.minecraft.world.level.EmptyBlockGetter;
import net.minecraft.world.level.block.state.BlockState;

/** The game's side of the {@code block-support} suite. */
public final class SuiteAdapter implements Adapter {
    private static final BlockGetter NOWHERE = EmptyBlockGetter.INSTANCE;
    private static final BlockPos ORIGIN = new BlockPos(0, 0, 0);

    @Override
    public Map<String, Operation> operations() {
        return Map.of(
            "cached_support", SuiteAdapter::cachedSupport);
    }

    private static void cachedSupport(In in, Out out) throws Throwable {
        BlockState state = state(in);
        boolean cached = Symbols.get("stateCache").invoke(state) != null;
        out.line("cached").flag(cached);
        if (cached) {
            Sturdiness.put(out, (side, kind) -> state.isFaceSturdy(NOWHERE, ORIGIN, side, kind));
        }
    }
}
