package horizon.export;

import horizon.bridge.Symbols;
import horizon.values.Names;
import horizon.values.Values;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;
import net.minecraft.core.Direction;
import net.minecraft.core.registries.BuiltInRegistries;
import net.minecraft.world.item.BlockItem;
import net.minecraft.world.item.StandingAndWallBlockItem;
import net.minecraft.world.level.block.Block;

/** What the export says of one item that places a block. */
final class ItemDefinition {
    private static final Set<String> PLACING_METHODS = Set.of(
        "useOn", "place", "updatePlacementContext", "getPlacementState", "canPlace", "mustSurvive",
        "placeBlock");

    private ItemDefinition() {}

    static Map<String, Object> of(BlockItem item) throws Throwable {
        Map<String, Object> data = new LinkedHashMap<>();
        data.put("name", Names.of(BuiltInRegistries.ITEM, item));
        data.put("block", Names.of(item.getBlock()));
        data.put("placing_class", placingClass(item.getClass()).getSimpleName());
        if (item instanceof StandingAndWallBlockItem) {
            data.put("wall_block", Names.of((Block) Symbols.get("wallBlock").invoke(item)));
            data.put("attachment", Values.word((Direction) Symbols.get("attachment").invoke(item)));
        }
        return data;
    }

    /** Returns the most derived class that has a say in placing. */
    private static Class<?> placingClass(Class<?> type) {
        boolean hasASay = Stream.of(type.getDeclaredMethods())
            .anyMatch(method -> PLACING_METHODS.contains(method.getName()));
        return hasASay ? type : placingClass(type.getSuperclass());
    }
}
