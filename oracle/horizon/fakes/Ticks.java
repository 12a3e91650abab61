package horizon.fakes;

import java.util.HashSet;
import java.util.Set;
import net.minecraft.world.level.ChunkPos;
import net.minecraft.world.ticks.LevelChunkTicks;
import net.minecraft.world.ticks.LevelTicks;
import net.minecraft.world.ticks.ScheduledTick;

/** The game's queue of scheduled ticks, in which every chunk is loaded and each request is reported. */
final class Ticks<T> extends LevelTicks<T> {
    private final Set<ChunkPos> loaded = new HashSet<>();
    private final Observer observer;

    Ticks(Observer observer) {
        super(_ -> true);
        this.observer = observer;
    }

    @Override
    public void schedule(ScheduledTick<T> tick) {
        ChunkPos chunk = new ChunkPos(tick.pos().getX() >> 4, tick.pos().getZ() >> 4);
        if (loaded.add(chunk)) {
            addContainer(chunk, new LevelChunkTicks<>());
        }
        int before = count();
        super.schedule(tick);
        observer.tickRequested(tick, count() > before);
    }
}
