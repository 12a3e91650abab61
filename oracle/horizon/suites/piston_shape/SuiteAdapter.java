package horizon.suites.piston_shape;

import static horizon.values.Layout.putShape;
import static horizon.values.Values.word;

import horizon.bridge.Out;
import horizon.bridge.Symbols;
import horizon.bridge.Uses;
import horizon.scripts.Script;
import horizon.values.Names;
import net.minecraft.core.BlockPos;
import net.minecraft.world.level.block.piston.PistonMovingBlockEntity;
import net.minecraft.world.level.block.state.BlockState;

/** The game's side of the {@code piston-shape} suite. */
@Uses(Script.class)
public final class SuiteAdapter {
    static void shapes(
            Out out, PistonMovingBlockEntity piston, BlockPos pos, Script world) throws Throwable {
        BlockState related = (BlockState) Symbols.get("pistonRelatedState").invoke(piston);
        out.line("related").word(Names.withValues(Names.of(related.getBlock()), related));
        out.line("movement").word(word(piston.getMovementDirection()));
        putShape(out, piston.getCollisionShape(world, pos));
    }

    static void interpolation(Out out, PistonMovingBlockEntity piston, float partialTick) {
        out.line("progress").single(piston.getProgress(partialTick));
        out.line("offset").single(piston.getXOff(partialTick));
        out.single(piston.getYOff(partialTick)).single(piston.getZOff(partialTick));
    }
}
