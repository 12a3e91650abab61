package horizon.suites.world;

import static horizon.values.Layout.putShape;
import static horizon.values.Values.put;

import horizon.bridge.Out;
import horizon.bridge.Symbols;
import horizon.bridge.Uses;
import java.util.List;
import net.minecraft.core.BlockPos;
import net.minecraft.world.entity.Entity;
import net.minecraft.world.entity.MoverType;
import net.minecraft.world.level.ClipContext;
import net.minecraft.world.level.Level;
import net.minecraft.world.level.block.state.BlockState;
import net.minecraft.world.phys.AABB;
import net.minecraft.world.phys.BlockHitResult;
import net.minecraft.world.phys.HitResult;
import net.minecraft.world.phys.Vec3;
import net.minecraft.world.phys.shapes.CollisionContext;
import net.minecraft.world.phys.shapes.VoxelShape;

/** The game's side of the {@code world} suite. */
@Uses({Scene.class, Movers.class})
public final class SuiteAdapter {
    private static CollisionContext context(Entity who) {
        return who == null ? CollisionContext.empty() : CollisionContext.of(who);
    }

    static void shapes(Out out, Scene scene, BlockPos cell, Entity entity) throws Throwable {
        BlockPos pos = scene.cell(cell);
        CollisionContext context = context(scene.admit(entity));
        BlockState state = scene.level.getBlockState(pos);
        out.line("large").flag(state.hasLargeCollisionShape());
        putShape(out, state.getCollisionShape(scene.level, pos, context));
        putShape(out, state.getShape(scene.level, pos, context));
        putShape(out, state.getInteractionShape(scene.level, pos));
    }

    private static void putColliders(Out out, Level level, AABB region, Entity who) {
        for (VoxelShape each : Entity.collectAllColliders(who, level, region)) {
            out.line("collider").integer(each.toAabbs().size());
            if (!each.isEmpty()) {
                put(out, each.bounds());
            }
        }
    }

    private static void putSupport(Out out, Level level, Entity who, AABB region) {
        out.line("support");
        level.findSupportingBlock(who, region)
            .ifPresentOrElse(pos -> put(out, pos), () -> out.word("none"));
    }

    static void colliders(Out out, Scene scene, Entity entity, AABB region) throws Throwable {
        Level level = scene.level;
        Entity who = scene.admit(entity);
        putColliders(out, level, region, who);
        out.line("no_collision").flag(level.noCollision(who, region));
        if (who != null) {
            putSupport(out, level, who, region);
        }
    }

    static void collide(Out out, Scene scene, Entity entity, Vec3 movement) throws Throwable {
        Entity who = scene.admit(entity);
        putColliders(out, scene.level, who.getBoundingBox().expandTowards(movement), who);
        Vec3 allowed = (Vec3) Symbols.get("entityCollide").invoke(who, movement);
        put(out.line("allowed"), allowed);
    }

    /**
     * Each step goes as far as {@code collide} allows, and the game's own move says whether it ends
     * on the ground. The rest of what a move does is undone, and is left to the movement suite.
     */
    static void walk(Out out, Scene scene, Entity entity, List<Vec3> moves) throws Throwable {
        Entity who = scene.admit(entity);
        double fallDistance = who.fallDistance;
        for (Vec3 movement : moves) {
            Vec3 reached = who.position().add((Vec3) Symbols.get("entityCollide").invoke(who, movement));
            who.move(MoverType.SELF, movement);
            who.setPos(reached);
            who.fallDistance = fallDistance;
            put(out.line("at"), who.position());
        }
        AABB box = who.getBoundingBox();
        putSupport(out, scene.level, who,
            new AABB(box.minX, box.minY - 1.0e-6, box.minZ, box.maxX, box.minY, box.maxZ));
    }

    static void clip(
            Out out, Scene scene, Entity entity, Vec3 start, Vec3 end,
            ClipContext.Block shapes, ClipContext.Fluid fluids) throws Throwable {
        CollisionContext context = context(scene.admit(entity));
        BlockHitResult hit = scene.level.clip(new ClipContext(start, end, shapes, fluids, context));
        put(out.line("hit"), hit.getType() == HitResult.Type.MISS ? null : hit);
    }
}
