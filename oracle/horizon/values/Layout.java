package horizon.values;

import static horizon.values.Values.AXES;

import horizon.bridge.Out;
import horizon.bridge.Symbols;
import it.unimi.dsi.fastutil.doubles.DoubleList;
import net.minecraft.core.Direction;
import net.minecraft.world.phys.AABB;
import net.minecraft.world.phys.shapes.DiscreteVoxelShape;
import net.minecraft.world.phys.shapes.Shapes;
import net.minecraft.world.phys.shapes.VoxelShape;

/** The inside of one of the game's shapes. */
public record Layout(VoxelShape shape, DiscreteVoxelShape grid) {
    public static Layout of(VoxelShape shape) throws Throwable {
        return new Layout(shape, (DiscreteVoxelShape) Symbols.get("grid").invoke(shape));
    }

    public String kind() {
        if (shape == Shapes.empty() || shape == Shapes.block()) {
            return shape == Shapes.empty() ? "empty" : "block";
        }
        return switch (shape.getClass().getSimpleName()) {
            case "CubeVoxelShape" -> "cube";
            case "ArrayVoxelShape" -> "array";
            case "SliceShape" -> "slice";
            default -> shape.getClass().getName();
        };
    }

    public boolean isEven(Direction.Axis axis) {
        return shape.getCoords(axis).getClass().getSimpleName().equals("CubePointRange");
    }

    public String cells() {
        StringBuilder cells = new StringBuilder();
        for (int x = 0; x < grid.getSize(AXES[0]); x++) {
            for (int y = 0; y < grid.getSize(AXES[1]); y++) {
                for (int z = 0; z < grid.getSize(AXES[2]); z++) {
                    cells.append(grid.isFull(x, y, z) ? '1' : '0');
                }
            }
        }
        return cells.toString();
    }

    public static void putShape(Out out, VoxelShape shape) throws Throwable {
        Layout layout = of(shape);
        out.line("shape").word(layout.kind()).flag(shape.isEmpty()).word("#" + layout.cells());
        for (Direction.Axis axis : AXES) {
            DoubleList coords = shape.getCoords(axis);
            out.line("axis").integer(layout.grid.firstFull(axis)).integer(layout.grid.lastFull(axis));
            if (layout.isEven(axis)) {
                out.word("even").integer(coords.size() - 1);
            } else {
                for (double value : coords.toDoubleArray()) {
                    out.real(value);
                }
            }
        }
        for (AABB box : shape.toAabbs()) {
            Values.put(out.line("box"), box);
        }
    }
}
