package horizon.suites.black_box;

import horizon.bridge.Builds;
import horizon.fakes.Body;
import horizon.fakes.SharedLevel;
import java.util.List;
import net.minecraft.core.BlockPos;
import net.minecraft.world.level.block.state.BlockState;
import net.minecraft.world.level.border.WorldBorder;
import net.minecraft.world.phys.AABB;

/** A floor with some blocks on it. The boxes of other entities may be none, and the border null. */
public record Scene(BlockState floor, List<Placed> blocks, List<AABB> entities, Square border) {
    private static final BlockPos LAST_OF_FLOOR = new BlockPos(7, 0, 7);

    record Placed(BlockPos cell, BlockState state) {}

    record Square(double x, double z, double size) {}

    @Builds("plain scene")
    static Scene plain(BlockState floor, List<Placed> blocks) {
        return new Scene(floor, blocks, List.of(), null);
    }

    @Builds("scene with entities")
    static Scene withEntities(BlockState floor, List<Placed> blocks, List<AABB> entities) {
        return new Scene(floor, blocks, entities, null);
    }

    @Builds("scene with a border")
    static Scene withBorder(BlockState floor, List<Placed> blocks, Square border) {
        return new Scene(floor, blocks, List.of(), border);
    }

    /** Empties the level and builds the scene on it. */
    public void build(SharedLevel shared) throws Throwable {
        shared.clear();
        shared.fill(BlockPos.ZERO, LAST_OF_FLOOR, floor);
        blocks.forEach(block -> shared.put(block.cell, block.state));
        for (AABB box : entities) {
            Body.in(shared, box).collidable = true;
        }
        if (border != null) {
            shared.border = new WorldBorder();
            shared.border.setCenter(border.x, border.z);
            shared.border.setSize(border.size);
        }
    }
}
