package horizon.suites.placement;

import static net.minecraft.world.InteractionHand.MAIN_HAND;

import horizon.bridge.Builds;
import horizon.bridge.Out;
import horizon.bridge.Uses;
import horizon.sites.Journal;
import horizon.sites.Site;
import horizon.values.Values;
import java.util.List;
import net.minecraft.core.BlockPos;
import net.minecraft.core.Direction;
import net.minecraft.world.InteractionResult;
import net.minecraft.world.entity.player.Player;
import net.minecraft.world.item.BlockItem;
import net.minecraft.world.item.PlaceOnWaterBlockItem;
import net.minecraft.world.item.context.BlockPlaceContext;
import net.minecraft.world.level.block.state.BlockState;
import net.minecraft.world.phys.AABB;
import net.minecraft.world.phys.BlockHitResult;
import net.minecraft.world.phys.Vec3;

/** The game's side of the {@code placement} suite. An item is given as a state of its block. */
@Uses({Values.class, Site.class})
public final class SuiteAdapter {
    @Builds("hit")
    static BlockHitResult hit(Vec3 location, Direction side, BlockPos pos, boolean inside) {
        return new BlockHitResult(location, side, pos, inside);
    }

    private static BlockPlaceContext click(Player player, BlockHitResult hit) {
        return new BlockPlaceContext(player, MAIN_HAND, player.getMainHandItem(), hit);
    }

    static void place(
            Out out, Site site, BlockState item, BlockHitResult hit, Hand player, boolean operator,
            List<AABB> others, int roll) throws Throwable {
        site.roll(roll);
        BlockItem held = (BlockItem) item.getBlock().asItem();
        Player holder = player.enter(site, held, operator);
        others.forEach(box -> Hand.addBystander(site, box));
        site.crosshair = hit;
        InteractionResult result = held instanceof PlaceOnWaterBlockItem
            ? held.use(site.level, holder, MAIN_HAND)
            : held.place(click(holder, hit));
        out.line(result.consumesAction() ? "placed" : "refused");
        site.journal.write(out);
    }

    static void choose(
            Out out, Site site, BlockState block, BlockState item, BlockHitResult hit, Hand player, int roll)
            throws Throwable {
        site.roll(roll);
        BlockPlaceContext click = click(player.enter(site, item.getBlock().asItem(), true), hit);
        out.line("replacing").flag(click.replacingClickedOnBlock());
        out.line("state").word(Journal.name(block.getBlock().getStateForPlacement(click)));
        site.journal.write(out);
    }
}
