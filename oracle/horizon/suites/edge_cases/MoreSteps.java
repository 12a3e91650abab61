package horizon.suites.edge_cases;

import static horizon.suites.movement.Steps.always;

import horizon.bridge.Builds;
import horizon.bridge.Out;
import horizon.bridge.Symbols;
import horizon.suites.movement.Run.Step;
import horizon.values.Values;
import net.minecraft.core.BlockPos;
import net.minecraft.tags.FluidTags;
import net.minecraft.world.entity.Entity;
import net.minecraft.world.entity.Pose;
import net.minecraft.world.entity.player.Player;
import net.minecraft.world.level.block.entity.ShulkerBoxBlockEntity.AnimationStatus;

/** The steps that only this suite's runs take. The twin of Python's {@code answer_steps}. */
final class MoreSteps {
    private MoreSteps() {}

    @Builds({"step.describe", "event.describe"})
    static Step describe() {
        return always(run -> {
            Entity entity = run.entity();
            Out out = run.out().line("body").single(entity.getBbWidth()).single(entity.getBbHeight());
            out.single(entity.getEyeHeight()).single(entity.maxUpStep()).flag(entity.verticalCollisionBelow);
            Values.put(out, entity.getOnPos());
            out.line("fluids").real(entity.getFluidHeight(FluidTags.WATER));
            out.real(entity.getFluidHeight(FluidTags.LAVA)).flag(entity.isEyeInFluid(FluidTags.WATER));
            if (entity instanceof Player player) {
                out.line("player").integer(entity.getPose().id());
                out.flag((boolean) Symbols.get("canGlide").invoke(player));
            }
        });
    }

    @Builds({"step.remove", "event.remove"})
    static Step remove() {
        return always(run -> run.entity().discard());
    }

    @Builds("step.pose")
    static Step pose(Pose pose) {
        return always(run -> run.entity().setPose(pose));
    }

    @Builds("step.lid")
    static Step lid(BlockPos cell, AnimationStatus status) {
        return always(run -> {
            var box = run.shared().level.getBlockEntity(run.course().origin().offset(cell));
            Symbols.setter("shulkerStatus").invoke(box, status);
        });
    }
}
