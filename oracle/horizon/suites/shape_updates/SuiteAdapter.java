package horizon.suites.shape_updates;

import horizon.bridge.Builds;
import horizon.bridge.Out;
import horizon.bridge.Uses;
import horizon.sites.Journal;
import horizon.sites.Site;
import horizon.values.Values;
import java.util.List;
import java.util.Set;
import java.util.function.Consumer;
import java.util.stream.Stream;
import net.minecraft.core.BlockPos;
import net.minecraft.core.Direction;
import net.minecraft.server.level.ServerLevel;
import net.minecraft.world.level.block.Block;
import net.minecraft.world.level.block.state.BlockState;

/** The game's side of the {@code shape-updates} suite. */
@Uses({Values.class, Site.class})
public final class SuiteAdapter {
    interface Act extends Consumer<Site> {}

    private static final BlockPos MIDDLE = new BlockPos(8, 8, 8);

    /** The classes whose ticks are in scope. They go by name, since some differ between versions. */
    private static final Set<String> SETTLING = Set.of(
        "BambooStalkBlock", "BigDripleafStemBlock", "BrushableBlock", "CactusBlock", "ChorusFlowerBlock",
        "ChorusPlantBlock", "DirtPathBlock", "FallingBlock", "FarmlandBlock", "GrowingPlantBlock",
        "HangingMossBlock", "LeavesBlock", "PathBlock", "PointedDripstoneBlock", "ScaffoldingBlock",
        "SpeleothemBlock", "SugarCaneBlock", "TripWireHookBlock");

    static void updateInCross(
            Out out, BlockState state, Direction side, BlockState neighbour, BlockState others, int roll)
            throws Throwable {
        Site site = Site.empty();
        site.put(MIDDLE, state);
        for (Direction each : Values.DIRECTIONS) {
            site.put(MIDDLE.relative(each), each == side ? neighbour : others);
        }
        update(out, site, MIDDLE, side, neighbour, roll);
    }

    static void update(Out out, Site site, BlockPos pos, Direction side, BlockState neighbour, int roll)
            throws Throwable {
        site.roll(roll);
        ServerLevel level = site.serverLevel;
        BlockState before = level.getBlockState(pos);
        BlockState after =
            before.updateShape(level, level, pos, side, pos.relative(side), neighbour, level.getRandom());
        if (after == before) {
            out.line("left");
        } else {
            out.line("becomes").word(Journal.name(after));
        }
        site.journal.write(out);
    }

    static void cascade(Out out, Site site, List<Act> acts, int roll) throws Throwable {
        site.roll(roll);
        for (Act act : acts) {
            act.accept(site);
            site.journal.write(out);
            out.line("done");
        }
    }

    @Builds("act.set")
    static Act set(BlockPos pos, BlockState state) {
        return site -> site.level.setBlockAndUpdate(pos, state);
    }

    @Builds("act.remove")
    static Act remove(BlockPos pos) {
        return site -> site.level.removeBlock(pos, false);
    }

    @Builds("act.settle")
    static Act settle() {
        return site -> {
            while (!site.journal.dueTimes.isEmpty()) {
                site.gameTime = site.journal.dueTimes.pollFirst();
                site.getFluidTicks().tick(site.gameTime, Integer.MAX_VALUE, (_, _) -> {});
                site.getBlockTicks().tick(
                    site.gameTime, Integer.MAX_VALUE, (pos, block) -> tick(site.serverLevel, pos, block));
            }
        };
    }

    private static void tick(ServerLevel level, BlockPos pos, Block block) {
        boolean inScope = Stream.<Class<?>>iterate(block.getClass(), type -> type != null, Class::getSuperclass)
            .anyMatch(type -> SETTLING.contains(type.getSimpleName()));
        BlockState state = level.getBlockState(pos);
        if (inScope && state.getBlock() == block) {
            state.tick(level, pos, level.getRandom());
        }
    }
}
