package horizon.values;

import static horizon.values.Values.direction;
import static horizon.values.Values.vector;

import horizon.bridge.In;
import horizon.bridge.Symbols;
import it.unimi.dsi.fastutil.doubles.DoubleArrayList;
import it.unimi.dsi.fastutil.doubles.DoubleList;
import java.util.List;
import net.minecraft.world.phys.shapes.BitSetDiscreteVoxelShape;
import net.minecraft.world.phys.shapes.BooleanOp;
import net.minecraft.world.phys.shapes.DiscreteVoxelShape;
import net.minecraft.world.phys.shapes.Shapes;
import net.minecraft.world.phys.shapes.VoxelShape;

/** Builds the game's shapes from packed recipes. */
public final class Recipes {
    private static final BooleanOp[] OPERATORS = {
        BooleanOp.FALSE, BooleanOp.NOT_OR, BooleanOp.ONLY_SECOND, BooleanOp.NOT_FIRST,
        BooleanOp.ONLY_FIRST, BooleanOp.NOT_SECOND, BooleanOp.NOT_SAME, BooleanOp.NOT_AND,
        BooleanOp.AND, BooleanOp.SAME, BooleanOp.SECOND, BooleanOp.CAUSES,
        BooleanOp.FIRST, BooleanOp.CAUSED_BY, BooleanOp.OR, BooleanOp.TRUE,
    };

    private Recipes() {}

    public static BooleanOp operator(In in) {
        return OPERATORS[in.unsignedByte()];
    }

    public static List<VoxelShape> shapes(In in) throws Throwable {
        return in.list(Recipes::shape);
    }

    /** The cases are in the order of Python's {@code SHAPE}. */
    public static VoxelShape shape(In in) throws Throwable {
        int kind = in.unsignedByte();
        return switch (kind) {
            case 0 -> Shapes.empty();
            case 1 -> Shapes.block();
            case 2 -> Shapes.create(in.real(), in.real(), in.real(), in.real(), in.real(), in.real());
            case 3 -> (VoxelShape) Symbols.get("newCubeShape")
                .invoke(grid(in.unsignedByte(), in.unsignedByte(), in.unsignedByte(), in.int64()));
            case 4 -> array(boundaries(in), boundaries(in), boundaries(in), in.int64());
            case 5 -> shape(in).move(vector(in));
            case 6, 7 -> {
                BooleanOp op = operator(in);
                VoxelShape a = shape(in);
                VoxelShape b = shape(in);
                yield kind == 6 ? Shapes.join(a, b, op) : Shapes.joinUnoptimized(a, b, op);
            }
            case 8 -> shape(in).getFaceShape(direction(in));
            default -> throw new AssertionError("no shape recipe has the tag " + kind);
        };
    }

    private static DoubleList boundaries(In in) throws Throwable {
        return in.flag()
            ? new DoubleArrayList(in.list(In::real))
            : (DoubleList) Symbols.get("newEvenCoords").invoke(in.unsignedByte());
    }

    private static VoxelShape array(DoubleList x, DoubleList y, DoubleList z, long pattern)
            throws Throwable {
        DiscreteVoxelShape grid = grid(x.size() - 1, y.size() - 1, z.size() - 1, pattern);
        return (VoxelShape) Symbols.get("newArrayShape").invoke(grid, x, y, z);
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
