package horizon.fakes;

import horizon.values.Names;
import java.lang.reflect.Constructor;
import net.minecraft.core.registries.BuiltInRegistries;
import net.minecraft.network.syncher.SynchedEntityData;
import net.minecraft.world.entity.Entity;
import net.minecraft.world.entity.EntityType;
import net.minecraft.world.level.Level;
import net.minecraft.world.phys.AABB;

/** An entity of no particular kind, whose box and traits a fixture chooses. */
public abstract class Body extends Entity {
    private static final EntityType<?> TYPE = Names.find(BuiltInRegistries.ENTITY_TYPE, "marker");
    private static final Constructor<Body> NEW = Substitute.concrete(Body.class);

    public float step;
    public boolean collidable;
    public boolean spectator;

    protected Body(Level level) {
        super(TYPE, level);
    }

    /** Makes one with this box, and adds it to the level. */
    public static Body in(SharedLevel shared, AABB box) throws ReflectiveOperationException {
        Body body = NEW.newInstance(shared.level);
        body.setBoundingBox(box);
        return shared.add(body);
    }

    @Override
    protected void defineSynchedData(SynchedEntityData.Builder data) {}

    @Override
    public float maxUpStep() {
        return step;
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
