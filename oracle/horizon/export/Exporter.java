package horizon.export;

import com.google.gson.Gson;
import horizon.values.Names;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.concurrent.Callable;
import java.util.concurrent.ExecutionException;
import net.minecraft.SharedConstants;
import net.minecraft.core.Holder;
import net.minecraft.core.Registry;
import net.minecraft.core.registries.BuiltInRegistries;
import net.minecraft.world.item.BlockItem;
import net.minecraft.world.item.Item;
import net.minecraft.world.level.block.Block;
import net.minecraft.world.level.material.Fluid;
import net.minecraft.world.level.material.FluidState;

/** Writes the game's definitions as JSON, in the format of {@code horizon.blocks.registry.schema}. */
public record Exporter(String minecraft) implements Callable<String> {
    @Override
    public String call() throws ExecutionException {
        ShapeTable shapes = new ShapeTable();
        List<Object> blocks = new ArrayList<>();
        List<Object> items = new ArrayList<>();
        try {
            for (Block block : BuiltInRegistries.BLOCK) {
                blocks.add(Definition.of(block, shapes));
            }
            for (Item item : BuiltInRegistries.ITEM) {
                if (item instanceof BlockItem placer) {
                    items.add(ItemDefinition.of(placer));
                }
            }
        } catch (Throwable cause) {
            throw new ExecutionException(cause);
        }
        Map<String, Object> export = new LinkedHashMap<>();
        export.put("kind", "horizon-registry");
        export.put("schema", 2);
        export.put("minecraft", minecraft);
        export.put("data_version", SharedConstants.getCurrentVersion().dataVersion().version());
        export.put("total_blocks", blocks.size());
        export.put("total_states", Block.BLOCK_STATE_REGISTRY.size());
        export.put("geometries", shapes.geometries());
        export.put("shapes", shapes.identities());
        export.put("fluids", fluids());
        export.put("fluid_tags", tags(BuiltInRegistries.FLUID));
        export.put("block_tags", tags(BuiltInRegistries.BLOCK));
        export.put("blocks", blocks);
        export.put("items", items);
        return new Gson().toJson(export);
    }

    private record FluidData(String name, String type, String family, int amount, boolean source) {}

    private static List<FluidData> fluids() {
        List<FluidData> fluids = new ArrayList<>();
        for (FluidState state : Fluid.FLUID_STATE_REGISTRY) {
            Fluid fluid = state.getType();
            Fluid family = BuiltInRegistries.FLUID.stream().filter(fluid::isSame).findFirst().get();
            String type = Names.of(BuiltInRegistries.FLUID, fluid);
            fluids.add(new FluidData(
                Names.withValues(type, state),
                type,
                Names.of(BuiltInRegistries.FLUID, family),
                state.getAmount(),
                state.isSource()));
        }
        return fluids;
    }

    private static <T> Map<String, List<String>> tags(Registry<T> registry) {
        Map<String, List<String>> tags = new TreeMap<>();
        registry.getTags().forEach(tag -> tags.put(
            tag.key().location().toString(),
            tag.stream().map(Holder::value).map(each -> Names.of(registry, each)).sorted().toList()));
        return tags;
    }
}
