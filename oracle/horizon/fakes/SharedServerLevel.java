package horizon.fakes;

import horizon.bridge.Symbols;
import java.util.Optional;
import net.minecraft.core.registries.BuiltInRegistries;
import net.minecraft.server.ServerScoreboard;
import net.minecraft.server.level.ServerChunkCache;
import net.minecraft.server.level.ServerLevel;
import net.minecraft.util.debug.LevelDebugSynchronizers;
import net.minecraft.world.flag.FeatureFlags;
import net.minecraft.world.level.block.Block;
import net.minecraft.world.level.gamerules.GameRules;

/**
 * The shared level as a {@code ServerLevel}, whose blocks also hear of their neighbours and of
 * their own removal. It has no loot tables, so a broken block drops nothing.
 */
public class SharedServerLevel extends SharedLevel {
    /** The same object as {@link #level}. */
    public final ServerLevel serverLevel = (ServerLevel) level;

    public SharedServerLevel() throws Throwable {
        super(kind(), ServerChunkCache.class, false);
        for (Block block : BuiltInRegistries.BLOCK) {
            Symbols.setter("blockLoot").invoke(block, Optional.empty());
        }
    }

    private static Substitute<ServerLevel> kind() throws IllegalAccessException {
        GameRules rules = new GameRules(FeatureFlags.DEFAULT_FLAGS);
        rules.set(GameRules.BLOCK_DROPS, false, null);
        return new Substitute<>(ServerLevel.class)
            .ignoring("sendParticles")
            .returning("debugSynchronizers", Substitute.idle(LevelDebugSynchronizers.class).allocate())
            .returning("getGameRules", rules)
            .returning("getScoreboard", new ServerScoreboard(null));
    }
}
