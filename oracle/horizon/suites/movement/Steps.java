package horizon.suites.movement;

import horizon.bridge.Builds;
import horizon.bridge.Symbols;
import horizon.suites.movement.Run.Step;
import java.lang.invoke.MethodHandle;
import net.minecraft.core.Holder;
import net.minecraft.core.registries.BuiltInRegistries;
import net.minecraft.resources.Identifier;
import net.minecraft.resources.ResourceKey;
import net.minecraft.world.InteractionHand;
import net.minecraft.world.effect.MobEffect;
import net.minecraft.world.effect.MobEffectInstance;
import net.minecraft.world.entity.EquipmentSlot;
import net.minecraft.world.entity.MoverType;
import net.minecraft.world.entity.player.Player;
import net.minecraft.world.item.ItemStack;
import net.minecraft.world.item.enchantment.Enchantment;
import net.minecraft.world.item.enchantment.Enchantments;
import net.minecraft.world.phys.Vec3;

/**
 * The steps of a run. The twin of Python's {@code answer_steps}.
 *
 * <p>A client learns from its server what effects and enchantments do to attributes. Here the game's
 * own modifiers are put on by the calls that the server would make.
 */
public final class Steps {
    @FunctionalInterface
    public interface Change {
        void make(Run run) throws Throwable;
    }

    private Steps() {}

    /** Makes a step after which the run always goes on. */
    public static Step always(Change change) {
        return run -> {
            change.make(run);
            return true;
        };
    }

    @Builds({"step.push", "event.push"})
    static Step push(Vec3 impulse) {
        return always(run -> run.entity().push(impulse));
    }

    @Builds({"step.teleport", "event.teleport"})
    static Step teleport(Vec3 to) {
        return always(run -> run.entity().setPos(run.course().point(to)));
    }

    @Builds({"step.move", "event.move"})
    static Step move(Vec3 movement, int times) {
        return always(run -> {
            for (int i = 0; i < times; i++) {
                run.entity().move(MoverType.SELF, movement);
                run.put("move", false);
            }
        });
    }

    /** An item that is inside a block gives up physics, and is thrown at random. */
    @Builds("event.wait")
    static Step waiting(int ticks) {
        return run -> {
            for (int i = 0; i < ticks; i++) {
                run.shared().tick(run.entity());
                if (run.entity().noPhysics) {
                    run.out().line("buried").integer(run.entity().tickCount);
                    return false;
                }
                run.put("tick", false);
            }
            return true;
        };
    }

    /** From 26.3 on the method also takes the blow's source and damage, and reads neither. */
    @Builds("step.knockback")
    static Step knockback(double power, double x, double z) {
        MethodHandle knockback = Symbols.get("knockback");
        return always(run -> {
            if (knockback.type().parameterCount() == 4) {
                knockback.invoke(run.player(), power, x, z);
            } else {
                knockback.invoke(run.player(), power, x, z, null, 0f);
            }
        });
    }

    @Builds("step.attribute")
    static Step attribute(String name, double value) {
        if (name.equals("flying_speed")) {
            return always(run -> run.player().getAbilities().setFlyingSpeed((float) value));
        }
        var attribute = BuiltInRegistries.ATTRIBUTE.get(Identifier.parse(name)).orElseThrow();
        return always(run -> run.player().getAttribute(attribute).setBaseValue(value));
    }

    @Builds("step.effect")
    static Step effect(String name, int level) {
        Holder<MobEffect> effect = BuiltInRegistries.MOB_EFFECT.get(Identifier.parse(name)).orElseThrow();
        return always(run -> {
            Player player = run.player();
            player.removeEffectNoUpdate(effect);
            effect.value().removeAttributeModifiers(player.getAttributes());
            if (level > 0) {
                player.forceAddEffect(
                    new MobEffectInstance(effect, MobEffectInstance.INFINITE_DURATION, level - 1), null);
                effect.value().addAttributeModifiers(player.getAttributes(), level - 1);
            }
        });
    }

    @Builds("step.wear")
    static Step wear(boolean elytra, boolean leatherBoots, int depthStrider, int swiftSneak) {
        return always(run -> {
            Player player = run.player();
            String boots = leatherBoots ? "leather_boots" : "iron_boots";
            equip(player, EquipmentSlot.CHEST, stack(elytra ? "elytra" : "air"));
            equip(player, EquipmentSlot.FEET, enchanted(player, boots, Enchantments.DEPTH_STRIDER, depthStrider));
            equip(player, EquipmentSlot.LEGS, enchanted(player, "iron_leggings", Enchantments.SWIFT_SNEAK, swiftSneak));
        });
    }

    @Builds("step.tell")
    static Step tell(String state, boolean value) {
        return always(run -> {
            Player player = run.player();
            switch (state + " " + value) {
                case "using_item true" -> {
                    player.setItemSlot(EquipmentSlot.MAINHAND, stack("bow"));
                    player.startUsingItem(InteractionHand.MAIN_HAND);
                }
                case "using_item false" -> player.stopUsingItem();
                case "gliding true" -> player.startFallFlying();
                case "gliding false" -> player.stopFallFlying();
                default -> player.getAbilities().flying = value;
            }
        });
    }

    static ItemStack stack(String item) {
        return new ItemStack(BuiltInRegistries.ITEM.getValue(Identifier.parse(item)));
    }

    private static ItemStack enchanted(Player player, String item, ResourceKey<Enchantment> with, int level) {
        ItemStack stack = stack(item);
        stack.enchant(player.registryAccess().getOrThrow(with), level);
        return stack;
    }

    private static void equip(Player player, EquipmentSlot slot, ItemStack stack) {
        player.getItemBySlot(slot).forEachModifier(
            slot, (attribute, modifier) -> player.getAttribute(attribute).removeModifier(modifier));
        player.setItemSlot(slot, stack);
        stack.forEachModifier(
            slot, (attribute, modifier) -> player.getAttribute(attribute).addTransientModifier(modifier));
    }
}
