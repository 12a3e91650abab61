package horizon.sites;

import horizon.bridge.Builds;
import horizon.fakes.Replaces;
import horizon.fakes.SharedServerLevel;
import java.util.List;
import net.minecraft.core.BlockPos;
import net.minecraft.world.level.ClipContext;
import net.minecraft.world.level.block.ComparatorBlock;
import net.minecraft.world.level.block.entity.ComparatorBlockEntity;
import net.minecraft.world.level.block.state.BlockState;
import net.minecraft.world.level.block.state.properties.BlockStateProperties;
import net.minecraft.world.level.border.WorldBorder;
import net.minecraft.world.phys.BlockHitResult;

/** A building site on the shared server level. The twin of Python's {@code sites.answer}. */
public final class Site extends SharedServerLevel {
    public record Box(BlockPos corner, BlockPos opposite, BlockState state) {}

    public record Standing(BlockPos pos, BlockState state) {}

    private static final int FULL_SIGNAL = 15;
    private static Site only;

    /** What has happened since the site was built. */
    public Journal journal;
    /** What the player's crosshair is on, for the items that look for themselves. */
    public BlockHitResult crosshair;

    private Site() throws Throwable {}

    /** Empties the one site. */
    public static Site empty() throws Throwable {
        if (only == null) {
            only = new Site();
        }
        only.clear();
        only.observer = only.journal = new Journal(only);
        return only;
    }

    @Builds("site")
    static Site site(List<Box> boxes, List<Standing> blocks, int light, double border) throws Throwable {
        Site site = empty();
        boxes.forEach(box -> site.fill(box.corner, box.opposite, box.state));
        blocks.forEach(block -> site.put(block.pos, block.state));
        // Made any later, a replaced block's entity would be that of the block which replaces it.
        boxes.stream().filter(box -> box.state.hasBlockEntity()).forEach(
            box -> BlockPos.betweenClosed(box.corner, box.opposite)
                .forEach(pos -> site.level.getBlockEntity(pos.immutable())));
        blocks.forEach(block -> site.level.getBlockEntity(block.pos));
        site.light = _ -> light;
        site.border = new WorldBorder();
        site.border.setSize(border);
        return site;
    }

    /** Gives the level the random numbers that a roll stands for. */
    public void roll(int roll) throws Throwable {
        setRandom(new Dice(roll));
    }

    /** A fixture has no block entities, so a comparator's signal is taken from its state. */
    @Override
    public void put(BlockPos pos, BlockState state) {
        super.put(pos, state);
        if (state.getBlock() instanceof ComparatorBlock
                && level.getBlockEntity(pos) instanceof ComparatorBlockEntity comparator) {
            comparator.setOutputSignal(state.getValue(BlockStateProperties.POWERED) ? FULL_SIGNAL : 0);
        }
    }

    @Replaces
    public BlockHitResult clip(ClipContext ray) {
        return crosshair;
    }
}
