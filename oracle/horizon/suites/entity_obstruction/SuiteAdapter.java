package horizon.suites.entity_obstruction;

import horizon.bridge.Fakes;
import horizon.bridge.Out;
import horizon.bridge.Symbols;
import horizon.bridge.Uses;
import horizon.values.Recipes;
import java.util.ArrayList;
import java.util.List;
import net.minecraft.world.entity.Entity;
import net.minecraft.world.phys.AABB;
import net.minecraft.world.phys.shapes.VoxelShape;

/** The game's side of the {@code entity-obstruction} suite. */
@Uses(Recipes.class)
public final class SuiteAdapter {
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

    record Occupant(AABB box, boolean spectator, boolean removed, boolean blocksBuilding, int vehicle) {
        Entity after(List<Entity> earlier) throws Throwable {
            Bystander entity = Fakes.allocate(Bystander.class);
            entity.spectator = spectator;
            entity.blocksBuilding = blocksBuilding;
            Symbols.setter("entityBox").invoke(entity, box);
            Symbols.setter("entityRemoval").invoke(entity, removed ? Entity.RemovalReason.KILLED : null);
            Symbols.setter("entityVehicle").invoke(entity, numbered(earlier, vehicle));
            return entity;
        }
    }

    static void obstruction(Out out, VoxelShape shape, List<Occupant> entities, int source, int failsAt)
            throws Throwable {
        List<Entity> found = new ArrayList<>();
        for (Occupant each : entities) {
            found.add(each.after(found));
        }
        boolean clear = Crowd.of(found, failsAt, out).isUnobstructed(numbered(found, source), shape);
        out.line("unobstructed").flag(clear);
    }

    /** Counting from 1. Any other number means none. */
    private static Entity numbered(List<Entity> entities, int number) {
        return number >= 1 && number <= entities.size() ? entities.get(number - 1) : null;
    }
}
