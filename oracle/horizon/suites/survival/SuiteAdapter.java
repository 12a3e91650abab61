package horizon.suites.survival;

import horizon.bridge.Out;
import horizon.bridge.Uses;
import horizon.scripts.Script;
import net.minecraft.core.BlockPos;
import net.minecraft.world.level.block.state.BlockState;

/** The game's side of the {@code survival} suite. */
@Uses(Script.class)
public final class SuiteAdapter {
    static void survival(Out out, BlockState state, BlockPos pos, Script world) {
        boolean survives = state.canSurvive(world, pos);
        out.line("survives").flag(survives);
    }
}
