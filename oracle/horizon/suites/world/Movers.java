package horizon.suites.world;

import horizon.bridge.Builds;
import horizon.bridge.Fakes;
import horizon.bridge.Symbols;
import horizon.values.Names;
import java.util.Map;
import net.minecraft.core.registries.BuiltInRegistries;
import net.minecraft.world.entity.Entity;
import net.minecraft.world.entity.EntityDimensions;
import net.minecraft.world.entity.EquipmentSlot;
import net.minecraft.world.entity.LivingEntity;
import net.minecraft.world.entity.item.FallingBlockEntity;
import net.minecraft.world.entity.monster.Strider;
import net.minecraft.world.item.Item;
import net.minecraft.world.item.ItemStack;
import net.minecraft.world.level.material.FluidState;
import net.minecraft.world.phys.AABB;
import net.minecraft.world.phys.Vec3;
import net.minecraft.world.phys.shapes.VoxelShape;

/** Makes entities. What they can stand on is left to the game's own classes, tags and items. */
public final class Movers {
    /** The cases of Python's {@code KINDS}. */
    public enum Kind { MOB, MOB_IN_LEATHER_BOOTS, RABBIT, STRIDER, FALLING_BLOCK }

    private static final Map<String, ItemStack> HELD = Map.of(
        "air", ItemStack.EMPTY, "stone", stack("stone"),
        "light", stack("light"), "scaffolding", stack("scaffolding"));
    private static final ItemStack BOOTS = stack("leather_boots");
    private static final Object PIG = Names.find(BuiltInRegistries.ENTITY_TYPE, "pig");
    private static final Object RABBIT = Names.find(BuiltInRegistries.ENTITY_TYPE, "rabbit");
    private static final LivingEntity STRIDER = Fakes.allocate(Strider.class);
    private static final LivingEntity PLAIN = Fakes.allocate(Plain.class);

    public abstract static class Plain extends LivingEntity {
        private Plain() {
            super(null, null);
        }
    }

    public abstract static class Living extends Plain {
        private float step;
        private boolean descending;
        private ItemStack held;
        private ItemStack worn;
        private LivingEntity onFluids;

        @Override
        public float maxUpStep() {
            return step;
        }

        @Override
        public boolean isDescending() {
            return descending;
        }

        @Override
        public ItemStack getItemBySlot(EquipmentSlot slot) {
            return slot == EquipmentSlot.FEET ? worn : held;
        }

        @Override
        public boolean canStandOnFluid(FluidState fluid) {
            return onFluids.canStandOnFluid(fluid);
        }

        @Override
        public VoxelShape getLiquidCollisionShape() {
            return onFluids.getLiquidCollisionShape();
        }
    }

    public abstract static class Falling extends FallingBlockEntity {
        private float step;
        private boolean descending;

        private Falling() {
            super(null, null);
        }

        @Override
        public float maxUpStep() {
            return step;
        }

        @Override
        public boolean isDescending() {
            return descending;
        }
    }

    public abstract static class Bystander extends Entity {
        boolean ridden;
        private boolean collidable;
        private boolean spectator;

        private Bystander() {
            super(null, null);
        }

        @Override
        public boolean canBeCollidedWith(Entity other) {
            return collidable;
        }

        @Override
        public boolean isSpectator() {
            return spectator;
        }
    }

    /** An entity with the size from which its box is made. */
    record Mover(Entity entity, EntityDimensions size) {
        void moveTo(Vec3 position, boolean onGround) throws Throwable {
            Symbols.setter("entityPosition").invoke(entity, position);
            Symbols.setter("entityBox").invoke(entity, size.makeBoundingBox(position));
            Symbols.setter("entityOnGround").invoke(entity, onGround);
        }

        Vec3 collide(Vec3 movement) throws Throwable {
            return (Vec3) Symbols.get("entityCollide").invoke(entity, movement);
        }
    }

    private Movers() {}

    /** The constructors need item components, which only a loaded world binds. */
    private static ItemStack stack(String name) {
        ItemStack stack = Fakes.allocate(ItemStack.class);
        Item item = Names.find(BuiltInRegistries.ITEM, name);
        try {
            Symbols.setter("stackItem").invoke(stack, item.builtInRegistryHolder());
            Symbols.setter("stackCount").invoke(stack, 1);
        } catch (Throwable cause) {
            throw new LinkageError("cannot make an item stack", cause);
        }
        return stack;
    }

    @Builds({"entity", "entity or none.entity"})
    static Mover mover(
            Kind kind, Vec3 position, float width, float height, float maxUpStep, boolean onGround,
            boolean descending, double fallDistance, String heldItem) throws Throwable {
        Entity entity = kind == Kind.FALLING_BLOCK
            ? falling(maxUpStep, descending)
            : living(kind, maxUpStep, descending, HELD.get(heldItem));
        entity.fallDistance = fallDistance;
        Symbols.setter("entityType").invoke(entity, kind == Kind.RABBIT ? RABBIT : PIG);
        Mover mover = new Mover(entity, EntityDimensions.scalable(width, height));
        mover.moveTo(position, onGround);
        return mover;
    }

    private static Entity falling(float step, boolean descending) {
        Falling entity = Fakes.allocate(Falling.class);
        entity.step = step;
        entity.descending = descending;
        return entity;
    }

    private static Entity living(Kind kind, float step, boolean descending, ItemStack held) {
        Living entity = Fakes.allocate(Living.class);
        entity.step = step;
        entity.descending = descending;
        entity.held = held;
        entity.worn = kind == Kind.MOB_IN_LEATHER_BOOTS ? BOOTS : ItemStack.EMPTY;
        entity.onFluids = kind == Kind.STRIDER ? STRIDER : PLAIN;
        return entity;
    }

    @Builds("bystander")
    static Bystander bystander(AABB box, boolean collidable, boolean spectator, boolean ridden)
            throws Throwable {
        Bystander entity = Fakes.allocate(Bystander.class);
        Symbols.setter("entityBox").invoke(entity, box);
        entity.collidable = collidable;
        entity.spectator = spectator;
        entity.ridden = ridden;
        return entity;
    }
}
