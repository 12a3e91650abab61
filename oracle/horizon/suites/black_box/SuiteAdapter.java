package horizon.suites.black_box;

import horizon.bridge.Builds;
import horizon.bridge.Out;
import horizon.bridge.Symbols;
import horizon.bridge.Uses;
import horizon.fakes.SharedLevel;
import horizon.values.Names;
import horizon.values.Values;
import net.minecraft.core.registries.BuiltInRegistries;
import net.minecraft.world.entity.EquipmentSlot;
import net.minecraft.world.entity.LivingEntity;
import net.minecraft.world.item.Item;
import net.minecraft.world.item.ItemStack;
import net.minecraft.world.level.GameType;
import net.minecraft.world.phys.Vec3;

/** The single moves of the {@code black-box} suite, which the server's JAR can answer too. */
@Uses({Values.class, Scene.class})
public final class SuiteAdapter {
    private static SharedLevel shared;

    record Start(Vec3 position, boolean onGround, boolean sneaking, boolean leatherBoots, double fallDistance) {}

    @Builds("player")
    static Start plain(Vec3 position, boolean onGround) {
        return new Start(position, onGround, false, false, 0);
    }

    static void move(Out out, Scene scene, Start player, Vec3 movement) throws Throwable {
        shared = shared == null ? new SharedLevel() : shared;
        scene.build(shared);
        LivingEntity who = shared.newPlayer(GameType.SURVIVAL);
        who.setPos(player.position);
        Symbols.setter("entityOnGround").invoke(who, player.onGround);
        who.setShiftKeyDown(player.sneaking);
        who.fallDistance = player.fallDistance;
        if (player.leatherBoots) {
            Item boots = Names.find(BuiltInRegistries.ITEM, "leather_boots");
            who.setItemSlot(EquipmentSlot.FEET, new ItemStack(boots));
        }
        Vec3 allowed = (Vec3) Symbols.get("entityCollide").invoke(who, movement);
        Values.put(out.line("moved"), who.position().add(allowed));
    }
}
