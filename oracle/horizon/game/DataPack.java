package horizon.game;

import horizon.bridge.Once;
import horizon.bridge.Symbols;
import java.util.List;
import java.util.stream.Stream;
import net.minecraft.core.Registry;
import net.minecraft.core.RegistryAccess;
import net.minecraft.core.registries.BuiltInRegistries;
import net.minecraft.resources.RegistryDataLoader;
import net.minecraft.server.packs.PackResources;
import net.minecraft.server.packs.PackType;
import net.minecraft.server.packs.repository.ServerPacksSource;
import net.minecraft.server.packs.resources.MultiPackResourceManager;
import net.minecraft.server.packs.resources.ResourceManager;
import net.minecraft.tags.TagLoader;

/** Loads from the data pack that is inside the game's JAR. */
public final class DataPack {
    private DataPack() {}

    /** Binds the tags of blocks, items and the other built-in registries. Every suite needs them. */
    static void bindTags() {
        TagLoader.loadTagsForExistingRegistries(resources(), builtIn())
            .forEach(Registry.PendingTags::apply);
    }

    /**
     * Gives the registries that a client has in a world. The first call takes seconds, and no item
     * stack can be made before it.
     */
    public static RegistryAccess.Frozen registries() {
        return Once.made(RegistryAccess.Frozen.class, DataPack::loadRegistries);
    }

    private static RegistryAccess.Frozen loadRegistries() {
        RegistryAccess builtIn = builtIn();
        RegistryAccess loaded = RegistryDataLoader.load(
            resources(), builtIn.listRegistries().toList(),
            RegistryDataLoader.SYNCHRONIZED_REGISTRIES, Runnable::run).join();
        RegistryAccess both = new RegistryAccess.ImmutableRegistryAccess(
            Stream.concat(builtIn.registries(), loaded.registries()));
        RegistryAccess.Frozen all = both.freeze();
        BuiltInRegistries.DATA_COMPONENT_INITIALIZERS.build(all).forEach(pending -> pending.apply());
        return all;
    }

    private static RegistryAccess builtIn() {
        return RegistryAccess.fromRegistryOfRegistries(BuiltInRegistries.REGISTRY);
    }

    private static ResourceManager resources() {
        Object pack = ServerPacksSource.createVanillaPackSource();
        try {
            PackResources resources = pack instanceof PackResources itself
                ? itself
                : (PackResources) Symbols.get("fullResources").invoke(pack);
            return new MultiPackResourceManager(PackType.SERVER_DATA, List.of(resources));
        } catch (Throwable cause) {
            throw new LinkageError("cannot open the JAR's data pack", cause);
        }
    }
}
