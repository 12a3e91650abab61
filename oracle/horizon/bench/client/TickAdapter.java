package horizon.bench.client;

import horizon.bridge.Adapter;
import horizon.bridge.In;
import horizon.bridge.Operation;
import horizon.bridge.Out;
import horizon.fakes.client.SharedClientLevel;
import horizon.values.Values;
import java.util.Map;
import net.minecraft.core.BlockPos;
import net.minecraft.world.entity.Entity;
import net.minecraft.world.level.GameType;
import net.minecraft.world.level.block.Block;

/** The game's side of the benchmark of ticks. Only the ticks are timed, and not a player's making. */
public final class TickAdapter implements Adapter {
    private SharedClientLevel client;

    @Override
    public Map<String, Operation> operations() {
        return Map.of("terrain", this::load, "ticks", this::play);
    }

    /** Takes three sizes, and then a state's id for each cell, with z changing fastest. */
    private void load(In in, Out out) throws Throwable {
        client = new SharedClientLevel();
        int width = in.int32(), height = in.int32(), depth = in.int32();
        for (int cell = 0; cell < width * height * depth; cell++) {
            BlockPos pos = new BlockPos(cell / depth / height, cell / depth % height, cell % depth);
            client.put(pos, Block.stateById(in.int32()));
        }
    }

    /** Takes each player's start and keys. Writes where each one ends, and then the nanoseconds. */
    private void play(In in, Out out) throws Throwable {
        int players = in.int32(), ticks = in.int32();
        long nanoseconds = 0;
        out.line("ends");
        for (int i = 0; i < players; i++) {
            client.entities.clear();
            Entity player = client.newPlayer(GameType.SURVIVAL);
            player.setPos(in.real(), in.real(), in.real());
            long began = System.nanoTime();
            for (int tick = 0; tick < ticks; tick++) {
                double forward = in.real(), strafe = in.real();
                client.setKeys(
                    forward > 0, forward < 0, strafe > 0, strafe < 0, in.real() > 0, in.real() > 0, in.real() > 0);
                player.setYRot((float) in.real());
                client.tick(player);
            }
            nanoseconds += System.nanoTime() - began;
            Values.put(out, player.position());
        }
        out.line("nanoseconds").integer(nanoseconds);
    }
}
