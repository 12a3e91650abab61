package horizon.values;

import java.util.Comparator;
import java.util.stream.Collectors;
import net.minecraft.core.Registry;
import net.minecraft.core.registries.BuiltInRegistries;
import net.minecraft.world.level.block.Block;
import net.minecraft.world.level.block.state.StateHolder;
import net.minecraft.world.level.block.state.properties.Property;

/** The names of blocks and states. Fields of {@code Blocks} move between versions; names stay. */
public final class Names {
    private Names() {}

    public static <T> String of(Registry<T> registry, T value) {
        return registry.getKey(value).toString();
    }

    public static String of(Block block) {
        return of(BuiltInRegistries.BLOCK, block);
    }

    public static Block block(String path) {
        return find(BuiltInRegistries.BLOCK, path);
    }

    public static <T> T find(Registry<T> registry, String path) {
        return registry.stream()
            .filter(each -> of(registry, each).equals("minecraft:" + path))
            .findFirst()
            .orElseThrow(() -> new LinkageError("the game has no " + path + " in " + registry));
    }

    /** {@code name=value,...}, sorted by name. */
    public static String values(StateHolder<?, ?> state) {
        return state.getProperties().stream()
            .sorted(Comparator.comparing(property -> property.getName()))
            .map(property -> property.getName() + "=" + value(state, property))
            .collect(Collectors.joining(","));
    }

    public static String withValues(String name, StateHolder<?, ?> state) {
        String values = values(state);
        return values.isEmpty() ? name : name + "[" + values + "]";
    }

    private static <T extends Comparable<T>> String value(StateHolder<?, ?> state, Property<T> of) {
        return of.getName(state.getValue(of));
    }
}
