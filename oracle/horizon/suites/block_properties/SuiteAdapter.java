package horizon.suites.block_properties;

import static horizon.scripts.Script.state;
import static horizon.values.Recipes.shape;

import horizon.bridge.Adapter;
import horizon.bridge.In;
import horizon.bridge.Operation;
import horizon.bridge.Out;
import horizon.bridge.Symbols;
import horizon.scripts.SyntheticBlock;
import java.util.Map;
import net.minecraft.world.level.block.state.BlockBehaviour;
import net.minecraft.world.level.block.state.BlockState;

/** The game's side of the {@code block-properties} suite. */
public final class SuiteAdapter implements Adapter {
    @Override
    public Map<String, Operation> operations() {
        return Map.of(
            "registered", SuiteAdapter::registered,
            "synthetic", SuiteAdapter::synthetic);
    }

    private static void registered(In in, Out out) {
        BlockState state = state(in);
        putSolidity(out, state);
        out.line("flags").flag(state.canBeReplaced()).flag(state.liquid()).flag(state.isAir());
    }

    private static void synthetic(In in, Out out) throws Throwable {
        SyntheticBlock block = SyntheticBlock.of(shape(in));
        block.dynamic = !in.flag();
        BlockBehaviour.Properties properties = BlockBehaviour.Properties.of();
        Symbols.setter("force_solid_on").invoke(properties, in.flag());
        Symbols.setter("force_solid_off").invoke(properties, in.flag());
        Symbols.setter("blockProperties").invoke(block, properties);
        block.occlusion = shape(in);
        BlockState state = block.newState();
        Symbols.setter("stateCanOcclude").invoke(state, in.flag());
        state.initCache();
        putSolidity(out, state);
    }

    private static void putSolidity(Out out, BlockState state) {
        out.line("solid").flag(state.isSolid());
        out.line("solid_render").flag(state.isSolidRender());
    }
}
