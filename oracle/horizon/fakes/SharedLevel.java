package horizon.fakes;

import com.mojang.authlib.GameProfile;
import horizon.bridge.Fakes;
import horizon.bridge.Symbols;
import horizon.game.DataPack;
import java.lang.invoke.MethodHandles;
import java.lang.reflect.Constructor;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.UUID;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.function.ToIntFunction;
import net.minecraft.core.BlockPos;
import net.minecraft.core.HolderGetter;
import net.minecraft.core.registries.BuiltInRegistries;
import net.minecraft.server.level.ServerLevel;
import net.minecraft.server.level.ThreadedLevelLightEngine;
import net.minecraft.util.RandomSource;
import net.minecraft.world.Difficulty;
import net.minecraft.world.TickRateManager;
import net.minecraft.world.attribute.EnvironmentAttributeSystem;
import net.minecraft.world.attribute.EnvironmentAttributes;
import net.minecraft.world.entity.Entity;
import net.minecraft.world.entity.player.Player;
import net.minecraft.world.flag.FeatureFlags;
import net.minecraft.world.level.ChunkPos;
import net.minecraft.world.level.GameType;
import net.minecraft.world.level.Level;
import net.minecraft.world.level.LightLayer;
import net.minecraft.world.level.block.Block;
import net.minecraft.world.level.block.state.BlockState;
import net.minecraft.world.level.border.WorldBorder;
import net.minecraft.world.level.chunk.ChunkAccess;
import net.minecraft.world.level.chunk.ChunkSource;
import net.minecraft.world.level.chunk.status.ChunkStatus;
import net.minecraft.world.level.dimension.BuiltinDimensionTypes;
import net.minecraft.world.level.entity.EntityTypeTest;
import net.minecraft.world.level.entity.LevelEntityGetter;
import net.minecraft.world.level.material.FlowingFluid;
import net.minecraft.world.level.material.Fluid;
import net.minecraft.world.level.storage.WritableLevelData;
import net.minecraft.world.phys.AABB;
import net.minecraft.world.scores.Scoreboard;
import net.minecraft.world.ticks.LevelTicks;
import net.minecraft.world.ticks.ScheduledTick;

/**
 * An overworld with no server, window or disk, on which the game's own entities and blocks run.
 *
 * <p>A suite makes one, and calls {@link #clear} at the start of each fixture. The game is handed
 * {@link #level}, whose storage is here: the methods marked {@link Replaces} answer for it, and a
 * subclass may add more. This level is neither a client's nor a server's, so its entities move by
 * themselves but take no damage, and its blocks update their shapes but hear of no neighbour.
 */
public class SharedLevel {
    protected static final GameProfile PROFILE = new GameProfile(new UUID(0, 1), "horizon");
    private static final Observer NOBODY = new Observer() {};
    private static final int MAX_CHAINED_UPDATES = 1_000_000;
    private static final int SEA_LEVEL = 63;

    /** What is only seen, heard or sent, and what only a running server looks after. */
    private static final String[] IGNORED = {
        "addAlwaysVisibleParticle", "addBlockEntityTicker", "addDestroyBlockEffect", "addParticle",
        "blockEvent", "broadcastDamageEvent", "broadcastEntityEvent", "gameEvent",
        "globalLevelEvent", "levelEvent", "onBlockEntityAdded", "playLocalSound", "playPlayerSound",
        "playSeededSound", "sendBlockUpdated", "sendPacketToServer", "setBlocksDirty",
        "updatePOIOnBlockStateChange"};

    /** The game's level. */
    public final Level level;
    /** The entities that a search can find, in the order in which it finds them. */
    public final List<Entity> entities = new ArrayList<>();
    /** Chunks that collision passes over. Their blocks can still be read and set. */
    public final List<ChunkPos> absentChunks = new ArrayList<>();
    /** The brightness at each place, from the sky and from blocks alike. */
    public ToIntFunction<BlockPos> light;
    /** The lowest block and the number of layers: multiples of 16, set before any block is. */
    public int minY, height;
    public WorldBorder border;
    public boolean fastLava;
    public long gameTime;
    public Observer observer;

    private final WorldBorder widestBorder = new WorldBorder();
    private final EnvironmentAttributeSystem ordinary;
    private final EnvironmentAttributeSystem withFastLava;
    private final Observer relay = new Relay();
    private final Chunks chunks;
    private final LevelEntityGetter<?> index;
    private LevelTicks<Block> blockTicks;
    private LevelTicks<Fluid> fluidTicks;
    private long ticksMade;
    private int lastId;

    public SharedLevel() throws Throwable {
        this(new Substitute<>(Level.class).returning("getScoreboard", new Scoreboard()),
            ChunkSource.class, false);
    }

    /** Makes a level of the given class. Of its constructors, only that of {@code Level} runs. */
    protected SharedLevel(
            Substitute<? extends Level> kind, Class<? extends ChunkSource> source, boolean clientSide)
            throws Throwable {
        HolderGetter.Provider registries = DataPack.registries();
        forgetFluidHeights();
        ordinary = EnvironmentAttributeSystem.builder().build();
        withFastLava = EnvironmentAttributeSystem.builder()
            .addConstantLayer(EnvironmentAttributes.FAST_LAVA, _ -> true).build();
        var lightEngine = Substitute.idle(ThreadedLevelLightEngine.class).allocate();
        var data = new Substitute<>(WritableLevelData.class).returning("getDifficulty", Difficulty.NORMAL);
        var constructor = MethodHandles.reflectAs(Constructor.class, Symbols.get("newLevel"));
        if (kind.has("getNextEntityId")) {
            // From 26.3 an entity whose id is 0 throws when compared, even before it is added.
            kind.returning("getNextEntityId", Integer.MAX_VALUE);
        }
        level = kind.ignoring(IGNORED)
            .returning("dragonParts", List.of())
            .returning("enabledFeatures", FeatureFlags.DEFAULT_FLAGS)
            .returning("getChunkSource", Substitute.idle(source)
                .returning("hasChunk", true).returning("getLightEngine", lightEngine).allocate())
            .returning("getDifficulty", Difficulty.NORMAL)
            .returning("getSeaLevel", SEA_LEVEL)
            .returning("tickRateManager", new TickRateManager())
            .answeredBy(this)
            .constructor(constructor)
            .newInstance(
                data.allocate(), Level.OVERWORLD, registries,
                registries.getOrThrow(BuiltinDimensionTypes.OVERWORLD), clientSide, false, 0L,
                MAX_CHAINED_UPDATES);
        index = new Substitute<>(LevelEntityGetter.class).answeredBy(new Index()).allocate();
        chunks = new Chunks(level, relay);
        clear();
    }

    /** Empties the level, and sets every field above and the random numbers back to their defaults. */
    public final void clear() throws Throwable {
        chunks.clear();
        entities.clear();
        absentChunks.clear();
        light = _ -> 15;
        minY = level.dimensionType().minY();
        height = level.dimensionType().height();
        border = widestBorder;
        fastLava = false;
        observer = NOBODY;
        gameTime = ticksMade = lastId = 0;
        blockTicks = null;
        fluidTicks = null;
        setRandom(RandomSource.create(0));
    }

    /** Makes this the source of the level's random numbers. */
    public void setRandom(RandomSource random) throws Throwable {
        Symbols.setter("levelRandom").invoke(level, random);
    }

    /** Writes a block, with no update and nobody told. Its block entity is made when first read. */
    public void put(BlockPos pos, BlockState state) {
        chunks.put(pos, state);
    }

    /** Does {@link #put} from one corner to the other, both included. */
    public void fill(BlockPos corner, BlockPos opposite, BlockState state) {
        BlockPos.betweenClosed(corner, opposite).forEach(pos -> put(pos, state));
    }

    /** Lets searches find an entity, gives it the next id from 1, and seeds its random numbers with 0. */
    public <T extends Entity> T add(T entity) {
        entity.setId(++lastId);
        entity.getRandom().setSeed(0);
        entities.add(entity);
        return entity;
    }

    /** Makes a player who has neither keys nor a connection, and adds it. */
    public Player newPlayer(GameType mode) throws Throwable {
        Player player = new Player(level, PROFILE) {
            @Override
            public GameType gameMode() {
                return mode;
            }
        };
        mode.updatePlayerAbilities(player.getAbilities());
        return add(player);
    }

    /** Runs one tick of an entity, by the server's {@code tickNonPassenger}. */
    public void tick(Entity entity) {
        Unstarted.SERVER.tickNonPassenger(entity);
    }

    /** That method reads nothing of its level, so one that was never constructed can run it. */
    private static final class Unstarted {
        static final ServerLevel SERVER = Fakes.allocate(ServerLevel.class);
    }

    /** The game keeps each fluid state's shape from its first use, so answers would depend on order. */
    private static void forgetFluidHeights() throws Throwable {
        for (Fluid fluid : BuiltInRegistries.FLUID) {
            if (fluid instanceof FlowingFluid) {
                Symbols.setter("fluidShapes").invoke(fluid, new HashMap<Object, Object>() {
                    @Override
                    public Object computeIfAbsent(Object state, Function<Object, ?> shape) {
                        return shape.apply(state);
                    }
                });
            }
        }
    }

    @Replaces
    public ChunkAccess getChunk(int x, int z, ChunkStatus status, boolean load) {
        return load || hasChunk(x, z) ? chunks.at(x, z) : null;
    }

    @Replaces
    public boolean hasChunk(int x, int z) {
        return absentChunks.isEmpty() || !absentChunks.contains(new ChunkPos(x, z));
    }

    @Replaces
    public int getMinY() {
        return minY;
    }

    @Replaces
    public int getHeight() {
        return height;
    }

    @Replaces
    public int getRawBrightness(BlockPos pos, int darkening) {
        return light.applyAsInt(pos);
    }

    @Replaces
    public int getBrightness(LightLayer layer, BlockPos pos) {
        return light.applyAsInt(pos);
    }

    @Replaces
    public WorldBorder getWorldBorder() {
        return border;
    }

    @Replaces
    public EnvironmentAttributeSystem environmentAttributes() {
        return fastLava ? withFastLava : ordinary;
    }

    @Replaces
    public long getGameTime() {
        return gameTime;
    }

    @Replaces
    public long nextSubTickCount() {
        return ticksMade++;
    }

    @Replaces
    public LevelTicks<Block> getBlockTicks() {
        return blockTicks == null ? blockTicks = new Ticks<>(relay) : blockTicks;
    }

    @Replaces
    public LevelTicks<Fluid> getFluidTicks() {
        return fluidTicks == null ? fluidTicks = new Ticks<>(relay) : fluidTicks;
    }

    @Replaces
    public boolean addFreshEntity(Entity entity) {
        observer.entityAdded(add(entity));
        return true;
    }

    @Replaces
    public List<Player> players() {
        return entities.stream().filter(Player.class::isInstance).map(Player.class::cast).toList();
    }

    @Replaces
    public LevelEntityGetter<?> getEntities() {
        return index;
    }

    /** The index's own search by type has a signature that differs between versions. */
    @Replaces
    public <T extends Entity> void getEntities(
            EntityTypeTest<Entity, T> type, AABB region, Predicate<T> wanted, List<T> found, int limit) {
        search(region, entity -> {
            T typed = type.tryCast(entity);
            if (typed != null && found.size() < limit && wanted.test(typed)) {
                found.add(typed);
            }
        });
    }

    /** Visits the entities whose boxes meet the region, as the game's index does. */
    protected void search(AABB region, Consumer<Entity> visitor) {
        for (Entity entity : entities) {
            if (!entity.isRemoved() && entity.getBoundingBox().intersects(region)) {
                visitor.accept(entity);
            }
        }
    }

    private final class Index {
        @Replaces
        public void get(AABB region, Consumer<Entity> visitor) {
            search(region, visitor);
        }
    }

    /** Passes news on to whoever is the observer by then. */
    private final class Relay implements Observer {
        @Override
        public void blockChanged(BlockPos pos, BlockState before, BlockState after) {
            observer.blockChanged(pos, before, after);
        }

        @Override
        public void tickRequested(ScheduledTick<?> tick, boolean accepted) {
            observer.tickRequested(tick, accepted);
        }
    }
}
