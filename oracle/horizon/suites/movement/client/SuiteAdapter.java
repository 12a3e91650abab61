package horizon.suites.movement.client;

import horizon.bridge.Builds;
import horizon.bridge.Out;
import horizon.bridge.Uses;
import horizon.fakes.client.SharedClientLevel;
import horizon.suites.movement.Course;
import horizon.suites.movement.Run;
import horizon.suites.movement.Run.Step;
import java.util.List;
import net.minecraft.world.level.GameType;
import net.minecraft.world.phys.Vec3;

/** The game's side of the {@code movement} suite, where the client's own player is at hand. */
@Uses(horizon.suites.movement.SuiteAdapter.class)
public final class SuiteAdapter {
    private static SharedClientLevel client;

    static void player(Out out, Course course, Vec3 start, GameType mode, List<Step> steps) throws Throwable {
        client = client == null ? new SharedClientLevel() : client;
        course.build(client);
        new Run(out, client, course, client.newPlayer(mode)).play(start, steps);
    }

    @Builds("step.hold")
    static Step hold(
            int ticks, String walk, String strafe, boolean jump, boolean sneak, boolean sprint,
            float yaw, float pitch, float turn, float tilt) {
        return run -> {
            client.setKeys(
                walk.equals("forward"), walk.equals("backward"), strafe.equals("left"), strafe.equals("right"),
                jump, sneak, sprint);
            float nextYaw = yaw, nextPitch = pitch;
            for (int i = 0; i < ticks; i++, nextYaw += turn, nextPitch += tilt) {
                run.entity().setYRot(nextYaw);
                run.entity().setXRot(nextPitch);
                client.tick(run.entity());
                run.put("tick", true);
            }
            return true;
        };
    }
}
