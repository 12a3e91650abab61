package horizon.suites.survival;

import static horizon.scripts.Script.state;
import static horizon.values.Values.position;

import horizon.bridge.Adapter;
import horizon.bridge.In;
import horizon.bridge.Operation;
import horizon.bridge.Out;
import horizon.scripts.Script;
import java.util.Map;
import net.minecraft.core.BlockPos;
import net.minecraft.world.level.block.state.BlockState;

/** The game's side of the {@code survival} suite. */
public final class SuiteAdapter implements Adapter {
    @Override
    public Map<String, Operation> operations() {
        return Map.of(
            "every_state", SuiteAdapter::canSurvive,
            "every_neighbour", SuiteAdapter::canSurvive,
            "sequences", SuiteAdapter::canSurvive,
            "light", SuiteAdapter::canSurvive,
            "fluids", SuiteAdapter::canSurvive,
            "block_entities", SuiteAdapter::canSurvive,
            "failures", SuiteAdapter::canSurvive);
    }

    private static void canSurvive(In in, Out out) throws Throwable {
        BlockState state = state(in);
        BlockPos pos = position(in);
        boolean survives = state.canSurvive(Script.read(in, out), pos);
        out.line("survives").flag(survives);
    }
}
