package horizon.fakes.client;

import horizon.bridge.Fakes;
import horizon.bridge.Symbols;
import horizon.fakes.Replaces;
import horizon.fakes.SharedLevel;
import horizon.fakes.Substitute;
import java.lang.invoke.MethodHandle;
import java.util.ArrayList;
import java.util.List;
import net.minecraft.client.ClientRecipeBook;
import net.minecraft.client.KeyMapping;
import net.minecraft.client.Minecraft;
import net.minecraft.client.OptionInstance;
import net.minecraft.client.Options;
import net.minecraft.client.gui.Gui;
import net.minecraft.client.multiplayer.ClientChunkCache;
import net.minecraft.client.multiplayer.ClientLevel;
import net.minecraft.client.multiplayer.ClientPacketListener;
import net.minecraft.client.multiplayer.MultiPlayerGameMode;
import net.minecraft.client.multiplayer.PlayerInfo;
import net.minecraft.client.multiplayer.chat.ChatAbilities;
import net.minecraft.client.multiplayer.prediction.BlockStatePredictionHandler;
import net.minecraft.client.player.KeyboardInput;
import net.minecraft.client.player.LocalPlayer;
import net.minecraft.client.sounds.SoundManager;
import net.minecraft.client.tutorial.Tutorial;
import net.minecraft.stats.StatsCounter;
import net.minecraft.world.entity.Entity;
import net.minecraft.world.entity.player.Input;
import net.minecraft.world.flag.FeatureFlags;
import net.minecraft.world.level.GameType;
import net.minecraft.world.scores.Scoreboard;

/**
 * The shared level as a {@code ClientLevel}, with the game's {@code LocalPlayer} at a keyboard. It
 * holds one player at a time. The options are the game's defaults, in which auto-jump is off.
 */
public class SharedClientLevel extends SharedLevel {
    private static final List<String> KEYS =
        List.of("keyUp", "keyDown", "keyLeft", "keyRight", "keyJump", "keyShift", "keySprint");
    private static final int SPRINT_WINDOW = 7;

    private final ClientLevel clientLevel = (ClientLevel) level;
    private final List<KeyMapping> keys = new ArrayList<>();
    private final ClientPacketListener connection;
    private final Options options;
    private final Minecraft minecraft;
    private GameType mode;
    private Object idleHands;

    public SharedClientLevel() throws Throwable {
        super(new Substitute<>(ClientLevel.class).returning("getScoreboard", new Scoreboard()),
            ClientChunkCache.class, true);
        connection = connection();
        options = options();
        minecraft = minecraft();
        Symbols.setter("clientLevelMinecraft").invoke(clientLevel, minecraft);
        Symbols.setter("clientLevelPredictions").invoke(clientLevel, new BlockStatePredictionHandler());
        Symbols.setter("clientLevelTickRate").invoke(clientLevel, level.tickRateManager());
    }

    /** Makes the player, with no key down, in place of the last one, and adds it. */
    @Override
    public LocalPlayer newPlayer(GameType mode) throws Throwable {
        this.mode = mode;
        setKeys(false, false, false, false, false, false, false);
        // Another suite may have a client of its own.
        Symbols.setter("minecraftInstance").invoke(minecraft);
        LocalPlayer player = add(construct());
        minecraft.player = player;
        minecraft.gameMode.setLocalMode(mode);
        player.input = new KeyboardInput(options);
        Symbols.setter("playerAutoJump").invoke(player, false);
        ((List<?>) Symbols.get("playerAmbientSounds").invoke(player)).clear();
        return player;
    }

    /** Says which keys are down, from the next tick on. */
    public void setKeys(
            boolean forward, boolean back, boolean left, boolean right,
            boolean jump, boolean sneak, boolean sprint) {
        boolean[] down = {forward, back, left, right, jump, sneak, sprint};
        for (int i = 0; i < down.length; i++) {
            keys.get(i).setDown(down[i]);
        }
    }

    @Override
    public void tick(Entity entity) {
        clientLevel.tickNonPassenger(entity);
    }

    private LocalPlayer construct() throws Throwable {
        MethodHandle constructor = Symbols.get("newLocalPlayer");
        List<Object> arguments = new ArrayList<>(List.of(
            minecraft, clientLevel, connection, new StatsCounter(), new ClientRecipeBook(), Input.EMPTY,
            false, ChatAbilities.NO_RESTRICTIONS));
        if (constructor.type().parameterCount() == arguments.size()) {
            return (LocalPlayer) constructor.invokeWithArguments(arguments);
        }
        // From 26.3 the player also animates what it holds, for which it would need item models.
        arguments.add(Symbols.get("newItemActivation").invoke());
        LocalPlayer player = (LocalPlayer) constructor.invokeWithArguments(arguments);
        MethodHandle setHands = Symbols.setter("playerHands");
        if (idleHands == null) {
            idleHands = Substitute.idle(setHands.type().lastParameterType()).allocate();
        }
        setHands.invoke(player, idleHands);
        return player;
    }

    private ClientPacketListener connection() throws IllegalAccessException {
        PlayerInfo info = Substitute.idle(PlayerInfo.class).answeredBy(new Object() {
            @Replaces
            public GameType getGameMode() {
                return mode;
            }
        }).allocate();
        return new Substitute<>(ClientPacketListener.class)
            .ignoring("send")
            .returning("enabledFeatures", FeatureFlags.DEFAULT_FLAGS)
            .returning("getLocalGameProfile", PROFILE)
            .returning("getPlayerInfo", info)
            .returning("hasClientLoaded", true)
            .allocate();
    }

    private Options options() throws Throwable {
        Options made = new Substitute<>(Options.class)
            .returning("autoJump", option(false))
            .returning("sprintWindow", option(SPRINT_WINDOW))
            .allocate();
        for (String name : KEYS) {
            // Its constructor would start the window library.
            keys.add(Fakes.allocate(KeyMapping.class));
            Symbols.setter(name).invoke(made, keys.getLast());
        }
        return made;
    }

    private static OptionInstance<?> option(Object value) throws Throwable {
        OptionInstance<?> option = Fakes.allocate(OptionInstance.class);
        Symbols.setter("optionValue").invoke(option, value);
        return option;
    }

    private Minecraft minecraft() throws Throwable {
        Minecraft made = new Substitute<>(Minecraft.class)
            .returning("getConnection", connection)
            .returning("getSoundManager", Substitute.idle(SoundManager.class).allocate())
            .returning("getTutorial", Substitute.idle(Tutorial.class).allocate())
            .answeredBy(new Object() {
                @Replaces
                public Entity getCameraEntity() {
                    return minecraft.player;
                }
            })
            .allocate();
        Symbols.setter("minecraftOptions").invoke(made, options);
        Symbols.setter("minecraftGui").invoke(made, Fakes.allocate(Gui.class));
        made.level = clientLevel;
        made.gameMode = new MultiPlayerGameMode(made, connection);
        return made;
    }
}
