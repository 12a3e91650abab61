package horizon.suites.movement;

import horizon.bridge.Out;
import horizon.fakes.SharedLevel;
import horizon.values.Values;
import java.util.List;
import net.minecraft.world.entity.Entity;
import net.minecraft.world.entity.player.Player;
import net.minecraft.world.phys.Vec3;

/** One entity on a course, whose state is written after each tick and each move. */
public record Run(Out out, SharedLevel shared, Course course, Entity entity) {
    /** One thing that happens in a run. It gives false if the run ends there. */
    @FunctionalInterface
    public interface Step {
        boolean take(Run run) throws Throwable;
    }

    /** Puts the entity at its start, and takes the steps. */
    public void play(Vec3 start, List<Step> steps) throws Throwable {
        entity.setPos(course.point(start));
        for (Step step : steps) {
            if (!step.take(this)) {
                return;
            }
        }
    }

    /** Gives the entity, for the steps that only a player takes. */
    public Player player() {
        return (Player) entity;
    }

    /** Writes one line. */
    public void put(String label, boolean withPose) {
        out.line(label).integer(entity.tickCount);
        Values.put(out, entity.position());
        Values.put(out, entity.getDeltaMovement());
        out.real(entity.fallDistance).flag(entity.onGround()).flag(entity.horizontalCollision);
        out.flag(entity.minorHorizontalCollision).flag(entity.verticalCollision);
        out.flag(entity.isInWater()).flag(entity.isInLava()).flag(entity.isInPowderSnow);
        if (withPose) {
            out.word(Values.word(entity.getPose())).flag(entity.isSprinting()).flag(entity.isSwimming());
            out.flag(player().isFallFlying()).flag(player().getAbilities().flying);
        }
        entity.mainSupportingBlockPos.ifPresentOrElse(pos -> Values.put(out, pos), () -> out.word("none"));
    }
}
