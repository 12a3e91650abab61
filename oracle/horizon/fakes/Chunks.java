package horizon.fakes;

import it.unimi.dsi.fastutil.ints.IntArrayList;
import it.unimi.dsi.fastutil.longs.Long2ObjectOpenHashMap;
import java.util.ArrayList;
import java.util.List;
import net.minecraft.core.BlockPos;
import net.minecraft.world.level.ChunkPos;
import net.minecraft.world.level.Level;
import net.minecraft.world.level.block.Blocks;
import net.minecraft.world.level.block.state.BlockState;
import net.minecraft.world.level.chunk.LevelChunk;
import net.minecraft.world.level.chunk.LevelChunkSection;
import net.minecraft.world.level.chunk.UpgradeData;
import net.minecraft.world.ticks.LevelChunkTicks;

/**
 * Holds a level's chunks, which are the game's own and are made when first asked for. Their
 * sections are wiped and used again, since growing a new section's palette is what takes time.
 */
final class Chunks {
    private static final BlockState AIR = Blocks.AIR.defaultBlockState();

    private final Level level;
    private final Observer observer;
    private final List<Section> sections = new ArrayList<>();
    private int sectionsInUse;
    private Long2ObjectOpenHashMap<LevelChunk> chunks = new Long2ObjectOpenHashMap<>();

    /** A section that remembers which of its cells were written. */
    private final class Section extends LevelChunkSection {
        private final IntArrayList written = new IntArrayList();
        private BlockPos corner;

        Section() {
            super(level.palettedContainerFactory());
        }

        @Override
        public BlockState setBlockState(int x, int y, int z, BlockState state) {
            BlockState before = put(x, y, z, state);
            if (before != state) {
                observer.blockChanged(corner.offset(x, y, z), before, state);
            }
            return before;
        }

        BlockState put(int x, int y, int z, BlockState state) {
            written.add(x << 8 | y << 4 | z);
            return super.setBlockState(x, y, z, state, false);
        }

        void wipe() {
            for (int i = 0; i < written.size(); i++) {
                int cell = written.getInt(i);
                super.setBlockState(cell >> 8, cell >> 4 & 15, cell & 15, AIR, false);
            }
            written.clear();
        }
    }

    Chunks(Level level, Observer observer) {
        this.level = level;
        this.observer = observer;
    }

    /** Gives the chunk at these chunk coordinates. */
    LevelChunk at(int x, int z) {
        long key = (long) x << 32 | z & 0xFFFFFFFFL;
        LevelChunk chunk = chunks.get(key);
        if (chunk == null) {
            chunk = make(x, z);
            chunks.put(key, chunk);
        }
        return chunk;
    }

    /** Writes a block into its section and does nothing else. Outside the level's height it is lost. */
    void put(BlockPos pos, BlockState state) {
        if (level.isInValidBounds(pos)) {
            LevelChunk chunk = at(pos.getX() >> 4, pos.getZ() >> 4);
            Section section = (Section) chunk.getSection(level.getSectionIndex(pos.getY()));
            section.put(pos.getX() & 15, pos.getY() & 15, pos.getZ() & 15, state);
        }
    }

    /** Drops every chunk, and with it its block entities and its height maps. */
    void clear() {
        sections.subList(0, sectionsInUse).forEach(Section::wipe);
        sectionsInUse = 0;
        chunks = new Long2ObjectOpenHashMap<>();
    }

    private LevelChunk make(int x, int z) {
        LevelChunkSection[] column = new LevelChunkSection[level.getSectionsCount()];
        for (int i = 0; i < column.length; i++) {
            if (sectionsInUse == sections.size()) {
                sections.add(new Section());
            }
            Section section = sections.get(sectionsInUse++);
            section.corner = new BlockPos(x << 4, level.getMinY() + (i << 4), z << 4);
            column[i] = section;
        }
        LevelChunk chunk = new LevelChunk(
            level, new ChunkPos(x, z), UpgradeData.EMPTY, new LevelChunkTicks<>(),
            new LevelChunkTicks<>(), 0L, column, null, null);
        chunk.setLoaded(true);
        return chunk;
    }
}
