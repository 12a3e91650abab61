package horizon.suites.placement;

import com.mojang.authlib.GameProfile;
import horizon.sites.Site;
import java.util.ArrayList;
import java.util.List;
import java.util.UUID;
import net.minecraft.world.InteractionHand;
import net.minecraft.world.entity.player.Player;
import net.minecraft.world.item.Item;
import net.minecraft.world.item.ItemStack;
import net.minecraft.world.level.GameType;
import net.minecraft.world.level.Level;
import net.minecraft.world.phys.AABB;
import net.minecraft.world.phys.Vec3;

/** The player of a fixture. The game's players are slow to make, so the same few are used again. */
record Hand(Vec3 position, float yaw, float pitch, boolean sneaking) {
    private static final List<Person> PEOPLE = new ArrayList<>();

    private static final class Person extends Player {
        boolean operator;

        Person(Level level) {
            super(level, new GameProfile(new UUID(0, 1), "horizon"));
        }

        @Override
        public GameType gameMode() {
            return GameType.SURVIVAL;
        }

        @Override
        public boolean canUseGameMasterBlocks() {
            return operator;
        }
    }

    /** Puts the player on the site, holding one of the item. */
    Player enter(Site site, Item item, boolean operator) {
        Person player = next(site);
        player.operator = operator;
        player.setPos(position);
        player.setYRot(yaw);
        player.setYHeadRot(yaw);
        player.setXRot(pitch);
        player.setShiftKeyDown(sneaking);
        player.setItemInHand(InteractionHand.MAIN_HAND, new ItemStack(item));
        return player;
    }

    /** Puts someone on the site who only stands in the way. */
    static void addBystander(Site site, AABB box) {
        next(site).setBoundingBox(box);
    }

    private static Person next(Site site) {
        if (PEOPLE.size() == site.entities.size()) {
            PEOPLE.add(new Person(site.level));
        }
        return site.add(PEOPLE.get(site.entities.size()));
    }
}
