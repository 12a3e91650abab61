package horizon.suites.entity_obstruction;

import horizon.bridge.Out;
import horizon.bridge.Symbols;
import horizon.bridge.Uses;
import horizon.fakes.Body;
import horizon.values.Recipes;
import java.util.List;
import net.minecraft.world.entity.Entity;
import net.minecraft.world.phys.AABB;
import net.minecraft.world.phys.shapes.VoxelShape;

/** The game's side of the {@code entity-obstruction} suite. */
@Uses(Recipes.class)
public final class SuiteAdapter {
    record Occupant(AABB box, boolean spectator, boolean removed, boolean blocksBuilding, int vehicle) {
        void join(Crowd crowd) throws Throwable {
            Entity ridden = numbered(crowd.entities, vehicle);
            Body entity = Body.in(crowd, box);
            entity.spectator = spectator;
            entity.blocksBuilding = blocksBuilding;
            if (removed) {
                entity.discard();
            }
            Symbols.setter("entityVehicle").invoke(entity, ridden);
        }
    }

    static void obstruction(Out out, VoxelShape shape, List<Occupant> entities, int source, int failsAt)
            throws Throwable {
        Crowd crowd = Crowd.empty(failsAt, out);
        for (Occupant each : entities) {
            each.join(crowd);
        }
        boolean clear = crowd.level.isUnobstructed(numbered(crowd.entities, source), shape);
        out.line("unobstructed").flag(clear);
    }

    /** Counting from 1. Any other number means none. */
    private static Entity numbered(List<Entity> entities, int number) {
        return number >= 1 && number <= entities.size() ? entities.get(number - 1) : null;
    }
}
