package horizon.sites;

import static horizon.values.Values.put;

import horizon.bridge.Out;
import horizon.fakes.Observer;
import horizon.fakes.SharedLevel;
import horizon.values.Names;
import java.util.ArrayList;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeSet;
import java.util.function.Consumer;
import net.minecraft.core.BlockPos;
import net.minecraft.core.registries.BuiltInRegistries;
import net.minecraft.world.entity.Entity;
import net.minecraft.world.entity.item.FallingBlockEntity;
import net.minecraft.world.level.block.Block;
import net.minecraft.world.level.block.state.BlockState;
import net.minecraft.world.level.material.Fluid;
import net.minecraft.world.ticks.ScheduledTick;

/** Notes the changes and the scheduled ticks on a level, until they are written out. */
public final class Journal implements Observer {
    private static final Map<BlockState, String> NAMES = new IdentityHashMap<>();

    /** The game times at which a tick is due. */
    public final TreeSet<Long> dueTimes = new TreeSet<>();

    private final SharedLevel level;
    private final List<Consumer<Out>> changes = new ArrayList<>();
    private final List<Consumer<Out>> falls = new ArrayList<>();
    private final List<Consumer<Out>> ticks = new ArrayList<>();

    Journal(SharedLevel level) {
        this.level = level;
    }

    /** Gives a state's full name, or {@code none}. */
    public static String name(BlockState state) {
        return state == null
            ? "none"
            : NAMES.computeIfAbsent(state, _ -> Names.withValues(Names.of(state.getBlock()), state));
    }

    @Override
    public void blockChanged(BlockPos pos, BlockState before, BlockState after) {
        changes.add(out -> put(out.line("change"), pos).word(name(after)));
    }

    @Override
    public void entityAdded(Entity entity) {
        if (entity instanceof FallingBlockEntity) {
            falls.add(out -> put(out.line("fell"), entity.blockPosition()));
        }
    }

    @Override
    public void tickRequested(ScheduledTick<?> tick, boolean accepted) {
        if (accepted) {
            long delay = tick.triggerTick() - level.gameTime;
            dueTimes.add(tick.triggerTick());
            ticks.add(out -> putTick(out, tick).integer(delay));
        }
    }

    private static Out putTick(Out out, ScheduledTick<?> tick) {
        if (tick.type() instanceof Fluid fluid) {
            return put(out.line("fluid_tick"), tick.pos()).word(Names.of(BuiltInRegistries.FLUID, fluid));
        }
        return put(out.line("tick"), tick.pos()).word(Names.of((Block) tick.type()));
    }

    /** Writes the changes, the blocks that fell and the ticks, each in their order, and forgets them. */
    public void write(Out out) {
        for (List<Consumer<Out>> lines : List.of(changes, falls, ticks)) {
            lines.forEach(line -> line.accept(out));
            lines.clear();
        }
    }
}
