package horizon.suites.world;

import horizon.bridge.Builds;
import horizon.bridge.Fakes;
import horizon.bridge.Symbols;
import horizon.fakes.Substitute;
import horizon.values.Names;
import java.lang.reflect.Constructor;
import java.util.HashMap;
import java.util.Map;
import net.minecraft.core.registries.BuiltInRegistries;
import net.minecraft.world.entity.Entity;
import net.minecraft.world.entity.EntityDimensions;
import net.minecraft.world.entity.EntityType;
import net.minecraft.world.entity.EquipmentSlot;
import net.minecraft.world.entity.LivingEntity;
import net.minecraft.world.entity.item.FallingBlockEntity;
import net.minecraft.world.entity.monster.Strider;
import net.minecraft.world.item.Item;
import net.minecraft.world.item.ItemStack;
import net.minecraft.world.level.Level;
import net.minecraft.world.level.material.FluidState;
import net.minecraft.world.phys.Vec3;
import net.minecraft.world.phys.shapes.VoxelShape;

/** Makes entities. What they can stand on is left to the game's own classes, tags and items. */
public final class Movers {
    /** The cases of Python's {@code KINDS}. */
    public enum Kind { MOB, MOB_IN_LEATHER_BOOTS, RABBIT, STRIDER, FALLING_BLOCK }

    private static final EntityType<? extends LivingEntity> PIG = type("pig");
    private static final EntityType<? extends LivingEntity> RABBIT = type("rabbit");
    private static final EntityType<FallingBlockEntity> FALLING_BLOCK = type("falling_block");
    private static final LivingEntity STRIDER = Fakes.allocate(Strider.class);
    private static final Constructor<Living> NEW_LIVING = Substitute.concrete(Living.class);
    private static final Map<String, Item> ITEMS = new HashMap<>();

    /** A living thing with no mind of its own. It may meet fluids as a strider does. */
    public abstract static class Living extends LivingEntity {
        private final float step;
        private final boolean strides;

        protected Living(Kind kind, Level level, float step) {
            super(kind == Kind.RABBIT ? RABBIT : PIG, level);
            this.step = step;
            strides = kind == Kind.STRIDER;
        }

        @Override
        public float maxUpStep() {
            return step;
        }

        @Override
        public boolean canStandOnFluid(FluidState fluid) {
            return strides ? STRIDER.canStandOnFluid(fluid) : super.canStandOnFluid(fluid);
        }

        @Override
        public VoxelShape getLiquidCollisionShape() {
            return strides ? STRIDER.getLiquidCollisionShape() : super.getLiquidCollisionShape();
        }
    }

    private Movers() {}

    @Builds({"entity", "entity or none.entity"})
    static Entity mover(
            Kind kind, Vec3 position, float width, float height, float maxUpStep, boolean onGround,
            boolean descending, double fallDistance, String heldItem) throws Throwable {
        Level level = Scene.shared().level;
        Entity entity = kind == Kind.FALLING_BLOCK
            ? falling(level, maxUpStep)
            : living(kind, level, maxUpStep, heldItem);
        Symbols.setter("entityDimensions").invoke(entity, EntityDimensions.scalable(width, height));
        Symbols.setter("entityOnGround").invoke(entity, onGround);
        entity.setPos(position);
        entity.setShiftKeyDown(descending);
        entity.fallDistance = fallDistance;
        return entity;
    }

    private static Entity falling(Level level, float step) {
        return new FallingBlockEntity(FALLING_BLOCK, level) {
            @Override
            public float maxUpStep() {
                return step;
            }
        };
    }

    private static Entity living(Kind kind, Level level, float step, String held) throws Throwable {
        Living entity = NEW_LIVING.newInstance(kind, level, step);
        entity.setItemSlot(EquipmentSlot.MAINHAND, stack(held));
        entity.setItemSlot(EquipmentSlot.FEET, stack(kind == Kind.MOB_IN_LEATHER_BOOTS ? "leather_boots" : "air"));
        return entity;
    }

    private static ItemStack stack(String name) {
        return new ItemStack(ITEMS.computeIfAbsent(name, _ -> Names.find(BuiltInRegistries.ITEM, name)));
    }

    @SuppressWarnings("unchecked")
    private static <T extends Entity> EntityType<T> type(String name) {
        return (EntityType<T>) Names.find(BuiltInRegistries.ENTITY_TYPE, name);
    }
}
