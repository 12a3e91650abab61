package horizon.game;

import horizon.bridge.Fakes;
import horizon.bridge.Symbols;
import java.nio.file.Path;
import java.util.concurrent.Callable;
import net.minecraft.SharedConstants;
import net.minecraft.core.BlockPos;
import net.minecraft.server.Bootstrap;
import net.minecraft.world.level.LevelReader;
import net.minecraft.world.level.block.Blocks;
import net.minecraft.world.level.block.state.BlockState;

/** Starts the game far enough to answer, and says which JAR its classes really came from. */
public record Boot(String symbols) implements Callable<String> {
    public abstract static class Dirt implements LevelReader {
        @Override
        public BlockState getBlockState(BlockPos pos) {
            return Blocks.DIRT.defaultBlockState();
        }
    }

    @Override
    public String call() throws Exception {
        Symbols.declare(symbols);
        SharedConstants.tryDetectVersion();
        Bootstrap.bootStrap();
        DataPack.bindTags();
        // Unbound tags fail silently: every block is in none of them.
        LevelReader dirt = Fakes.allocate(Dirt.class);
        if (!Blocks.POPPY.defaultBlockState().canSurvive(dirt, new BlockPos(0, 0, 0))) {
            throw new IllegalStateException(
                "a poppy does not survive on dirt, so the JAR's data/minecraft/tags did not load");
        }
        return Path.of(Blocks.class.getProtectionDomain().getCodeSource().getLocation().toURI())
            .toString();
    }
}
