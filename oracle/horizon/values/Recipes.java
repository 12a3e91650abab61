package horizon.values;

import horizon.bridge.Builds;
import horizon.bridge.Symbols;
import horizon.bridge.Uses;
import it.unimi.dsi.fastutil.doubles.DoubleArrayList;
import it.unimi.dsi.fastutil.doubles.DoubleList;
import java.util.List;
import net.minecraft.core.Direction;
import net.minecraft.world.phys.Vec3;
import net.minecraft.world.phys.shapes.BitSetDiscreteVoxelShape;
import net.minecraft.world.phys.shapes.BooleanOp;
import net.minecraft.world.phys.shapes.DiscreteVoxelShape;
import net.minecraft.world.phys.shapes.Shapes;
import net.minecraft.world.phys.shapes.VoxelShape;

/** Builds the game's shapes from the cases of Python's {@code SHAPE}. */
@Uses(Values.class)
public final class Recipes {
    private Recipes() {}

    @Builds("shape.empty")
    static VoxelShape empty() {
        return Shapes.empty();
    }

    @Builds("shape.block")
    static VoxelShape block() {
        return Shapes.block();
    }

    @Builds("shape.create")
    static VoxelShape create(double x0, double y0, double z0, double x1, double y1, double z1) {
        return Shapes.create(x0, y0, z0, x1, y1, z1);
    }

    @Builds("shape.cube")
    static VoxelShape cube(int x, int y, int z, long pattern) throws Throwable {
        return (VoxelShape) Symbols.get("newCubeShape").invoke(grid(x, y, z, pattern));
    }

    @Builds("shape.array")
    static VoxelShape array(DoubleList x, DoubleList y, DoubleList z, long pattern) throws Throwable {
        DiscreteVoxelShape grid = grid(x.size() - 1, y.size() - 1, z.size() - 1, pattern);
        return (VoxelShape) Symbols.get("newArrayShape").invoke(grid, x, y, z);
    }

    @Builds("shape.move")
    static VoxelShape move(VoxelShape of, Vec3 by) {
        return of.move(by);
    }

    @Builds("shape.join")
    static VoxelShape join(BooleanOp op, VoxelShape a, VoxelShape b) {
        return Shapes.join(a, b, op);
    }

    @Builds("shape.join_unoptimized")
    static VoxelShape joinUnoptimized(BooleanOp op, VoxelShape a, VoxelShape b) {
        return Shapes.joinUnoptimized(a, b, op);
    }

    @Builds("shape.face")
    static VoxelShape face(VoxelShape of, Direction side) {
        return of.getFaceShape(side);
    }

    @Builds("boundaries.even")
    static DoubleList even(int cells) throws Throwable {
        return (DoubleList) Symbols.get("newEvenCoords").invoke(cells);
    }

    @Builds("boundaries.at")
    static DoubleList at(List<Double> values) {
        return new DoubleArrayList(values);
    }

    private static DiscreteVoxelShape grid(int nx, int ny, int nz, long pattern) {
        DiscreteVoxelShape grid = new BitSetDiscreteVoxelShape(nx, ny, nz);
        for (int i = 0; i < nx * ny * nz; i++) {
            if ((pattern >>> (i % 64) & 1) != 0) {
                grid.fill(i / (ny * nz), i / nz % ny, i % nz);
            }
        }
        return grid;
    }
}
