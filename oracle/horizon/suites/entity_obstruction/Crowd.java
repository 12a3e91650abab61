package horizon.suites.entity_obstruction;

import static horizon.values.Values.put;

import horizon.bridge.Fakes;
import horizon.bridge.Out;
import horizon.scripts.InjectedError;
import java.util.Collection;
import java.util.List;
import java.util.function.Consumer;
import net.minecraft.world.entity.Entity;
import net.minecraft.world.entity.boss.enderdragon.EnderDragonPart;
import net.minecraft.world.level.Level;
import net.minecraft.world.level.entity.LevelEntityGetter;
import net.minecraft.world.phys.AABB;

/** A level whose entity index gives a scripted list. Leaving any of them out is the game's doing. */
public abstract class Crowd extends Level {
    private Index index;

    public abstract static class Index implements LevelEntityGetter<Entity> {
        private List<Entity> entities;
        private int failing;
        private Out out;

        @Override
        public void get(AABB region, Consumer<Entity> visitor) {
            put(out.line("query"), region);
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

    private Crowd() {
        super(null, null, null, null, false, false, 0L, 0);
    }

    /** The search fails instead of giving the entity numbered {@code failing}, counting from 1. */
    public static Crowd of(List<Entity> entities, int failing, Out out) {
        Crowd crowd = Fakes.allocate(Crowd.class);
        crowd.index = Fakes.allocate(Index.class);
        crowd.index.entities = entities;
        crowd.index.failing = failing;
        crowd.index.out = out;
        return crowd;
    }

    @Override
    public LevelEntityGetter<Entity> getEntities() {
        return index;
    }

    @Override
    public Collection<EnderDragonPart> dragonParts() {
        return List.of();
    }
}
