package horizon.suites.dynamic_support;

import static horizon.values.Layout.putShape;
import static horizon.values.Values.put;

import horizon.bridge.Out;
import horizon.bridge.Uses;
import horizon.scripts.Script;
import horizon.scripts.Sturdiness;
import net.minecraft.core.BlockPos;
import net.minecraft.world.level.block.state.BlockState;

/** The game's side of the {@code dynamic-support} suite. */
@Uses(Script.class)
public final class SuiteAdapter {
    static void shapes(Out out, BlockState state, BlockPos pos, Script world) throws Throwable {
        put(out.line("offset"), state.getOffset(pos));
        putShape(out, state.getCollisionShape(world, pos));
        putShape(out, state.getBlockSupportShape(world, pos));
        Sturdiness.put(out, (side, kind) -> state.isFaceSturdy(world, pos, side, kind));
    }
}
