package horizon.suites.piston_shape;

import static horizon.values.Layout.putShape;
import static horizon.values.Values.position;
import static horizon.values.Values.word;

import horizon.bridge.Adapter;
import horizon.bridge.In;
import horizon.bridge.Operation;
import horizon.bridge.Out;
import horizon.bridge.Symbols;
import horizon.scripts.BlockEntities;
import horizon.scripts.Script;
import horizon.values.Names;
import java.util.Map;
import net.minecraft.core.BlockPos;
import net.minecraft.world.level.block.piston.PistonMovingBlockEntity;
import net.minecraft.world.level.block.state.BlockState;

/** The game's side of the {@code piston-shape} suite. */
public final class SuiteAdapter implements Adapter {
    @Override
    public Map<String, Operation> operations() {
        return Map.of(
            "moved", SuiteAdapter::shapes,
            "source", SuiteAdapter::shapes,
            "interpolation", SuiteAdapter::interpolation);
    }

    private static void shapes(In in, Out out) throws Throwable {
        PistonMovingBlockEntity piston = BlockEntities.piston(in);
        BlockPos pos = position(in);
        Script world = Script.read(in, out);
        BlockState related = (BlockState) Symbols.get("pistonRelatedState").invoke(piston);
        out.line("related").word(Names.withValues(Names.of(related.getBlock()), related));
        out.line("movement").word(word(piston.getMovementDirection()));
        putShape(out, piston.getCollisionShape(world, pos));
    }

    private static void interpolation(In in, Out out) throws Throwable {
        PistonMovingBlockEntity piston = BlockEntities.piston(in);
        float tick = in.single();
        out.line("progress").single(piston.getProgress(tick));
        out.line("offset");
        out.single(piston.getXOff(tick)).single(piston.getYOff(tick)).single(piston.getZOff(tick));
    }
}
