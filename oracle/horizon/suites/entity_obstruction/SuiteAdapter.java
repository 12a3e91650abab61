package horizon.suites.entity_obstruction;

import static horizon.values.Recipes.shape;
import static horizon.values.Values.aabb;

import horizon.bridge.Adapter;
import horizon.bridge.Fakes;
import horizon.bridge.In;
import horizon.bridge.Operation;
import horizon.bridge.Out;
import horizon.bridge.Symbols;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import net.minecraft.world.entity.Entity;
import net.minecraft.world.phys.shapes.VoxelShape;

/** The game's side of the {@code entity-obstruction} suite. */
public final class SuiteAdapter implements Adapter {
    public abstract static class Bystander extends Entity {
        boolean spectator;

        private Bystander() {
            super(null, null);
        }

        @Override
        public boolean isSpectator() {
            return spectator;
        }
    }

    @Override
    public Map<String, Operation> operations() {
        return Map.of(
            "obstruction", SuiteAdapter::obstruction);
    }

    private static void obstruction(In in, Out out) throws Throwable {
        VoxelShape built = shape(in);
        List<Entity> entities = new ArrayList<>();
        for (int left = in.unsignedByte(); left > 0; left--) {
            entities.add(bystander(in, entities));
        }
        Entity source = numbered(entities, in.unsignedByte());
        boolean clear = Crowd.of(entities, in.unsignedByte(), out).isUnobstructed(source, built);
        out.line("unobstructed").flag(clear);
    }

    private static Entity bystander(In in, List<Entity> earlier) throws Throwable {
        Bystander entity = Fakes.allocate(Bystander.class);
        Symbols.setter("entityBox").invoke(entity, aabb(in));
        entity.spectator = in.flag();
        Symbols.setter("entityRemoval").invoke(entity, in.flag() ? Entity.RemovalReason.KILLED : null);
        entity.blocksBuilding = in.flag();
        Symbols.setter("entityVehicle").invoke(entity, numbered(earlier, in.unsignedByte()));
        return entity;
    }

    /** Counting from 1. Any other number means none. */
    private static Entity numbered(List<Entity> entities, int number) {
        return number >= 1 && number <= entities.size() ? entities.get(number - 1) : null;
    }
}
