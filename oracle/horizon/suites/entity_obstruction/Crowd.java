package horizon.suites.entity_obstruction;

import horizon.bridge.Out;
import horizon.fakes.SharedLevel;
import horizon.scripts.InjectedError;
import horizon.values.Values;
import java.util.function.Consumer;
import net.minecraft.world.entity.Entity;
import net.minecraft.world.phys.AABB;

/** A level whose entity index gives all of its entities. Leaving any of them out is the game's doing. */
final class Crowd extends SharedLevel {
    private static Crowd shared;

    private int failing;
    private Out out;

    private Crowd() throws Throwable {}

    /** The search fails instead of giving the entity numbered {@code failing}, counting from 1. */
    static Crowd empty(int failing, Out out) throws Throwable {
        if (shared == null) {
            shared = new Crowd();
        }
        shared.clear();
        shared.failing = failing;
        shared.out = out;
        return shared;
    }

    @Override
    protected void search(AABB region, Consumer<Entity> visitor) {
        Values.put(out.line("query"), region);
        for (int i = 0; i <= entities.size(); i++) {
            if (i + 1 == failing) {
                throw new InjectedError();
            }
            if (i < entities.size()) {
                visitor.accept(entities.get(i));
            }
        }
    }
}
