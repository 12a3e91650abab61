package horizon.suites.movement;

import horizon.fakes.SharedLevel;
import java.util.List;
import net.minecraft.core.BlockPos;
import net.minecraft.world.level.ChunkPos;
import net.minecraft.world.level.block.state.BlockState;
import net.minecraft.world.level.border.WorldBorder;
import net.minecraft.world.phys.Vec3;

/** Boxes of blocks, whose cells are counted from the origin. */
public record Course(
        BlockPos origin, List<Fill> fills, boolean fenced, boolean fastLava, List<BlockPos> absentChunks) {
    private static final double SIDE = 9;

    record Fill(BlockPos cell, BlockPos more, BlockState state) {}

    /** Empties the level and builds the course on it. */
    public void build(SharedLevel shared) throws Throwable {
        shared.clear();
        for (Fill fill : fills) {
            BlockPos corner = origin.offset(fill.cell);
            shared.fill(corner, corner.offset(fill.more), fill.state);
        }
        if (fenced) {
            shared.border = new WorldBorder();
            shared.border.setCenter(origin.getX() + SIDE / 2, origin.getZ() + SIDE / 2);
            shared.border.setSize(SIDE);
        }
        shared.fastLava = fastLava;
        for (BlockPos cell : absentChunks) {
            shared.absentChunks.add(ChunkPos.containing(origin.offset(cell)));
        }
    }

    /** Gives the point that lies so far from the origin. */
    public Vec3 point(Vec3 offset) {
        return Vec3.atLowerCornerOf(origin).add(offset);
    }
}
