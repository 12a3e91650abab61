package horizon.bench;

import static horizon.values.Values.AXES;

import horizon.bridge.Adapter;
import horizon.bridge.Fakes;
import horizon.bridge.In;
import horizon.bridge.Operation;
import horizon.bridge.Out;
import horizon.bridge.Symbols;
import it.unimi.dsi.fastutil.doubles.DoubleArrayList;
import java.lang.invoke.MethodHandle;
import java.util.Arrays;
import java.util.Map;
import net.minecraft.core.BlockPos;
import net.minecraft.world.entity.Entity;
import net.minecraft.world.entity.EntityDimensions;
import net.minecraft.world.level.BlockGetter;
import net.minecraft.world.level.ClipContext;
import net.minecraft.world.level.EmptyBlockGetter;
import net.minecraft.world.level.Level;
import net.minecraft.world.level.block.Block;
import net.minecraft.world.phys.AABB;
import net.minecraft.world.phys.BlockHitResult;
import net.minecraft.world.phys.HitResult;
import net.minecraft.world.phys.Vec3;
import net.minecraft.world.phys.shapes.BooleanOp;
import net.minecraft.world.phys.shapes.CollisionContext;
import net.minecraft.world.phys.shapes.Shapes;
import net.minecraft.world.phys.shapes.VoxelShape;

/**
 * The game's side of {@code make bench}. A fixture is a number of rounds and rows of doubles. The
 * answer is the nanoseconds of each round, then the results as doubles.
 */
public final class SuiteAdapter implements Adapter {
    private static final MethodHandle COLLIDE = Symbols.get("entityCollide");
    private static final MethodHandle SET_POSITION = Symbols.setter("entityPosition");
    private static final MethodHandle SET_BOX = Symbols.setter("entityBox");
    private static final EntityDimensions PLAYER = EntityDimensions.scalable(0.6f, 1.8f);
    private static final BlockPos ORIGIN = new BlockPos(0, 0, 0);
    private static final long WARM_UP_NANOS = 2_000_000_000L;

    @FunctionalInterface
    private interface Work {
        void run(double[] rows, DoubleArrayList results) throws Throwable;
    }

    private final VoxelShape[] shapes = new VoxelShape[Block.BLOCK_STATE_REGISTRY.size()];
    private final Entity walker = Fakes.allocate(Terrain.Walker.class);
    private Level level;

    public SuiteAdapter() {
        Arrays.setAll(shapes, id -> Block.stateById(id).getCollisionShape(EmptyBlockGetter.INSTANCE, ORIGIN));
    }

    @Override
    public Map<String, Operation> operations() {
        return Map.of(
            "terrain", this::load,
            "join", timed(this::join),
            "collide", timed(this::collide),
            "clip", timed(this::clip),
            "traverse", timed(SuiteAdapter::traverse),
            "world_collide", timed(this::worldCollide),
            "world_clip", timed(this::worldClip),
            "can_survive", timed(this::survive));
    }

    private static double[] rows(In in) {
        double[] rows = new double[in.int32()];
        Arrays.setAll(rows, _ -> in.real());
        return rows;
    }

    private void load(In in, Out out) throws Throwable {
        in.int32();
        level = Terrain.of(rows(in));
        Symbols.setter("entityLevel").invoke(walker, level);
        Symbols.setter("entityOnGround").invoke(walker, true);
    }

    /** With no rounds, it only warms the loop up and answers. */
    private static Operation timed(Work work) {
        return (in, out) -> {
            int rounds = in.int32();
            double[] rows = rows(in);
            DoubleArrayList results = new DoubleArrayList();
            out.line("nanos");
            long end = System.nanoTime() + WARM_UP_NANOS;
            for (int round = 0; rounds == 0 ? System.nanoTime() < end : round < rounds; round++) {
                results.clear();
                long start = System.nanoTime();
                work.run(rows, results);
                out.integer(System.nanoTime() - start);
            }
            out.line("results");
            for (int i = 0; rounds == 0 && i < results.size(); i++) {
                out.real(results.getDouble(i));
            }
        };
    }

    private static Vec3 at(double[] rows, int i) {
        return new Vec3(rows[i], rows[i + 1], rows[i + 2]);
    }

    private static void add(DoubleArrayList results, double x, double y, double z) {
        results.add(x);
        results.add(y);
        results.add(z);
    }

    private static void add(DoubleArrayList results, BlockHitResult hit) {
        if (hit == null || hit.getType() == HitResult.Type.MISS) {
            add(results, Double.NaN, Double.NaN, Double.NaN);
        } else {
            add(results, hit.getLocation().x, hit.getLocation().y, hit.getLocation().z);
        }
    }

    private void join(double[] rows, DoubleArrayList results) {
        for (int i = 0; i < rows.length; i += 2) {
            VoxelShape a = shapes[(int) rows[i]];
            for (AABB box : Shapes.join(a, shapes[(int) rows[i + 1]], BooleanOp.OR).toAabbs()) {
                add(results, box.minX, box.minY, box.minZ);
                add(results, box.maxX, box.maxY, box.maxZ);
            }
        }
    }

    private void collide(double[] rows, DoubleArrayList results) {
        for (int i = 0; i < rows.length; i += 9) {
            AABB box = new AABB(at(rows, i + 2), at(rows, i + 5));
            results.add(shapes[(int) rows[i]].collide(AXES[(int) rows[i + 1]], box, rows[i + 8]));
        }
    }

    private void clip(double[] rows, DoubleArrayList results) {
        for (int i = 0; i < rows.length; i += 7) {
            add(results, shapes[(int) rows[i]].clip(at(rows, i + 1), at(rows, i + 4), ORIGIN));
        }
    }

    private static void traverse(double[] rows, DoubleArrayList results) {
        for (int i = 0; i < rows.length; i += 6) {
            BlockGetter.traverseBlocks(at(rows, i), at(rows, i + 3), results, (list, pos) -> {
                add(list, pos.getX(), pos.getY(), pos.getZ());
                return null;
            }, _ -> null);
        }
    }

    private void worldCollide(double[] rows, DoubleArrayList results) throws Throwable {
        for (int i = 0; i < rows.length; i += 6) {
            Vec3 feet = at(rows, i);
            SET_POSITION.invokeExact(walker, feet);
            SET_BOX.invokeExact(walker, PLAYER.makeBoundingBox(feet));
            Vec3 allowed = (Vec3) COLLIDE.invokeExact(walker, at(rows, i + 3));
            add(results, allowed.x, allowed.y, allowed.z);
        }
    }

    private void worldClip(double[] rows, DoubleArrayList results) {
        for (int i = 0; i < rows.length; i += 6) {
            add(results, level.clip(new ClipContext(at(rows, i), at(rows, i + 3),
                ClipContext.Block.COLLIDER, ClipContext.Fluid.NONE, CollisionContext.empty())));
        }
    }

    private void survive(double[] rows, DoubleArrayList results) {
        for (int i = 0; i < rows.length; i += 4) {
            BlockPos pos = new BlockPos((int) rows[i + 1], (int) rows[i + 2], (int) rows[i + 3]);
            results.add(Block.stateById((int) rows[i]).canSurvive(level, pos) ? 1 : 0);
        }
    }
}
