package horizon.suites.block_support;

import horizon.bridge.Out;
import horizon.bridge.Symbols;
import horizon.bridge.Uses;
import horizon.scripts.Sturdiness;
import horizon.values.Values;
import net.minecraft.core.BlockPos;
import net.minecraft.world.level.BlockGetter;
import net.minecraft.world.level.EmptyBlockGetter;
import net.minecraft.world.level.block.state.BlockState;

/** The game's side of the {@code block-support} suite. */
@Uses(Values.class)
public final class SuiteAdapter {
    private static final BlockGetter NOWHERE = EmptyBlockGetter.INSTANCE;
    private static final BlockPos ORIGIN = new BlockPos(0, 0, 0);

    static void cachedSupport(Out out, BlockState state) throws Throwable {
        boolean cached = Symbols.get("stateCache").invoke(state) != null;
        out.line("cached").flag(cached);
        if (cached) {
            Sturdiness.put(out, (side, kind) -> state.isFaceSturdy(NOWHERE, ORIGIN, side, kind));
        }
    }
}
