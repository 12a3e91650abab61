package horizon.suites.block_properties;

import horizon.bridge.Out;
import horizon.bridge.Symbols;
import horizon.bridge.Uses;
import horizon.scripts.SyntheticBlock;
import horizon.values.Recipes;
import net.minecraft.world.level.block.state.BlockBehaviour;
import net.minecraft.world.level.block.state.BlockState;
import net.minecraft.world.phys.shapes.VoxelShape;

/** The game's side of the {@code block-properties} suite. */
@Uses(Recipes.class)
public final class SuiteAdapter {
    static void registered(Out out, BlockState state) {
        putSolidity(out, state);
        out.line("flags").flag(state.canBeReplaced()).flag(state.liquid()).flag(state.isAir());
    }

    static void synthetic(
            Out out, VoxelShape collision, boolean cached, boolean forceSolidOn, boolean forceSolidOff,
            VoxelShape occlusion, boolean canOcclude) throws Throwable {
        SyntheticBlock block = SyntheticBlock.of(collision);
        block.dynamic = !cached;
        BlockBehaviour.Properties properties = BlockBehaviour.Properties.of();
        Symbols.setter("force_solid_on").invoke(properties, forceSolidOn);
        Symbols.setter("force_solid_off").invoke(properties, forceSolidOff);
        Symbols.setter("blockProperties").invoke(block, properties);
        block.occlusion = occlusion;
        BlockState state = block.newState();
        Symbols.setter("stateCanOcclude").invoke(state, canOcclude);
        state.initCache();
        putSolidity(out, state);
    }

    private static void putSolidity(Out out, BlockState state) {
        out.line("solid").flag(state.isSolid());
        out.line("solid_render").flag(state.isSolidRender());
    }
}
