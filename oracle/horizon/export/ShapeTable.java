package horizon.export;

import static horizon.values.Values.AXES;

import horizon.values.Layout;
import it.unimi.dsi.fastutil.doubles.DoubleList;
import java.lang.reflect.Field;
import java.util.ArrayList;
import java.util.IdentityHashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import net.minecraft.core.Direction;
import net.minecraft.world.phys.shapes.VoxelShape;

/** Numbers shape objects by identity, and stores equal geometries once. */
final class ShapeTable {
    record Geometry(
        String kind, List<Object> axes, String cells, List<Integer> first, List<Integer> last) {}

    private final Map<Geometry, Integer> geometries = new LinkedHashMap<>();
    private final Map<VoxelShape, Integer> numbers = new IdentityHashMap<>();
    private final List<Integer> identities = new ArrayList<>();

    List<Geometry> geometries() {
        return List.copyOf(geometries.keySet());
    }

    List<Integer> identities() {
        return identities;
    }

    int add(VoxelShape shape) throws Throwable {
        if (!numbers.containsKey(shape)) {
            numbers.put(shape, register(shape, false));
        }
        return numbers.get(shape);
    }

    /** The shape from which this one was made by {@code move}. */
    int addUnmoved(VoxelShape shape) throws Throwable {
        return register(shape, true);
    }

    private int register(VoxelShape shape, boolean unmove) throws Throwable {
        Layout layout = Layout.of(shape);
        Geometry geometry = new Geometry(
            layout.kind(), new ArrayList<>(), layout.cells(), new ArrayList<>(), new ArrayList<>());
        for (Direction.Axis axis : AXES) {
            DoubleList coords = shape.getCoords(axis);
            if (unmove) {
                coords = unmoved(coords);
            }
            geometry.axes.add(layout.isEven(axis) ? (Object) (coords.size() - 1) : List.copyOf(coords));
            geometry.first.add(layout.grid().firstFull(axis));
            geometry.last.add(layout.grid().lastFull(axis));
        }
        identities.add(geometries.computeIfAbsent(geometry, _ -> geometries.size()));
        return identities.size() - 1;
    }

    /** The list that a moved one wraps. Its private field is found by type, whatever its name. */
    private static DoubleList unmoved(DoubleList moved) throws ReflectiveOperationException {
        for (Field field : moved.getClass().getDeclaredFields()) {
            if (DoubleList.class.isAssignableFrom(field.getType())) {
                field.setAccessible(true);
                return (DoubleList) field.get(moved);
            }
        }
        throw new NoSuchFieldException(moved.getClass().getName() + " wraps no list of doubles");
    }
}
