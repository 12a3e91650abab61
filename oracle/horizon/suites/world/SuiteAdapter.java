package horizon.suites.world;

import static horizon.values.Layout.putShape;
import static horizon.values.Values.aabb;
import static horizon.values.Values.put;
import static horizon.values.Values.vector;

import horizon.bridge.Adapter;
import horizon.bridge.In;
import horizon.bridge.Operation;
import horizon.bridge.Out;
import horizon.values.Values;
import java.util.Map;
import net.minecraft.core.BlockPos;
import net.minecraft.world.entity.Entity;
import net.minecraft.world.level.BlockGetter;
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
public final class SuiteAdapter implements Adapter {
    private static final ClipContext.Block[] SHAPES = {
        ClipContext.Block.COLLIDER, ClipContext.Block.OUTLINE,
    };
    private static final ClipContext.Fluid[] FLUIDS = {
        ClipContext.Fluid.NONE, ClipContext.Fluid.SOURCE_ONLY,
        ClipContext.Fluid.ANY, ClipContext.Fluid.WATER,
    };

    @Override
    public Map<String, Operation> operations() {
        return Map.of(
            "every_state", SuiteAdapter::shapesOfBlock,
            "contextual", SuiteAdapter::shapesOfBlock,
            "colliders", SuiteAdapter::colliders,
            "collide", SuiteAdapter::collide,
            "walk", SuiteAdapter::walk,
            "clip", SuiteAdapter::clip);
    }

    private static CollisionContext context(Entity who) {
        return who == null ? CollisionContext.empty() : CollisionContext.of(who);
    }

    private static void shapesOfBlock(In in, Out out) throws Throwable {
        Scene scene = Scene.read(in);
        BlockPos pos = scene.cell(in);
        CollisionContext context = context(Movers.asker(in, scene));
        BlockState state = scene.getBlockState(pos);
        out.line("large").flag(state.hasLargeCollisionShape());
        putShape(out, state.getCollisionShape(scene, pos, context));
        putShape(out, state.getShape(scene, pos, context));
        putShape(out, state.getInteractionShape(scene, pos));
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

    private static void colliders(In in, Out out) throws Throwable {
        Scene scene = Scene.read(in);
        Level level = scene;
        Entity who = Movers.asker(in, scene);
        AABB region = aabb(in);
        putColliders(out, level, region, who);
        out.line("no_collision").flag(level.noCollision(who, region));
        if (who != null) {
            putSupport(out, level, who, region);
        }
    }

    private static void collide(In in, Out out) throws Throwable {
        Scene scene = Scene.read(in);
        Movers.Mover who = Movers.read(in, scene);
        Vec3 movement = vector(in);
        putColliders(out, scene, who.entity().getBoundingBox().expandTowards(movement), who.entity());
        Vec3 allowed = who.collide(movement);
        put(out.line("allowed"), allowed);
    }

    /** Each move starts where the last ended, on the ground if that one was stopped going down. */
    private static void walk(In in, Out out) throws Throwable {
        Scene scene = Scene.read(in);
        Movers.Mover who = Movers.read(in, scene);
        Entity entity = who.entity();
        for (Vec3 movement : in.list(Values::vector)) {
            Vec3 allowed = who.collide(movement);
            who.moveTo(entity.position().add(allowed), movement.y < 0 && allowed.y != movement.y);
            put(out.line("at"), entity.position());
        }
        AABB box = entity.getBoundingBox();
        putSupport(out, scene, entity,
            new AABB(box.minX, box.minY - 1.0e-6, box.minZ, box.maxX, box.minY, box.maxZ));
    }

    private static void clip(In in, Out out) throws Throwable {
        Scene scene = Scene.read(in);
        BlockGetter level = scene;
        CollisionContext context = context(Movers.asker(in, scene));
        BlockHitResult hit = level.clip(new ClipContext(
            vector(in), vector(in), SHAPES[in.unsignedByte()], FLUIDS[in.unsignedByte()], context));
        put(out.line("hit"), hit.getType() == HitResult.Type.MISS ? null : hit);
    }
}
