package horizon.fakes;

import net.minecraft.core.BlockPos;
import net.minecraft.world.entity.Entity;
import net.minecraft.world.level.block.state.BlockState;
import net.minecraft.world.ticks.ScheduledTick;

/** Hears what the game does to a level, in the order in which it happens. */
public interface Observer {
    /** A block has just changed. Nothing that follows from the change has happened yet. */
    default void blockChanged(BlockPos pos, BlockState before, BlockState after) {}

    /** A tick was asked for. The game drops it if that block or fluid already has one there. */
    default void tickRequested(ScheduledTick<?> tick, boolean accepted) {}

    /** The game made an entity, such as a falling block. */
    default void entityAdded(Entity entity) {}
}
