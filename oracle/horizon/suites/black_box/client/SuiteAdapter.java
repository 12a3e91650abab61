package horizon.suites.black_box.client;

import horizon.bridge.Out;
import horizon.bridge.Uses;
import horizon.fakes.client.SharedClientLevel;
import horizon.suites.black_box.Scene;
import horizon.values.Values;
import java.util.List;
import net.minecraft.world.entity.Entity;
import net.minecraft.world.level.GameType;
import net.minecraft.world.phys.Vec3;

/** The runs of the {@code black-box} suite, which need the client's own player. */
@Uses(horizon.suites.black_box.SuiteAdapter.class)
public final class SuiteAdapter {
    private static SharedClientLevel client;

    record Hold(int ticks, List<String> keys, float yaw, float pitch) {}

    static void run(Out out, Scene scene, Vec3 player, List<Hold> holds) throws Throwable {
        client = client == null ? new SharedClientLevel() : client;
        scene.build(client);
        Entity who = client.newPlayer(GameType.SURVIVAL);
        who.setPos(player);
        for (Hold hold : holds) {
            List<String> keys = hold.keys;
            client.setKeys(
                keys.contains("forward"), keys.contains("back"), keys.contains("left"), keys.contains("right"),
                keys.contains("jump"), keys.contains("sneak"), keys.contains("sprint"));
            who.setYRot(hold.yaw);
            who.setXRot(hold.pitch);
            for (int i = 0; i < hold.ticks; i++) {
                client.tick(who);
                Values.put(out.line("tick"), who.position());
                Values.put(out, who.getDeltaMovement());
                out.flag(who.onGround());
            }
        }
    }
}
