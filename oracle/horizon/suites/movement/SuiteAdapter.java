package horizon.suites.movement;

import horizon.bridge.Out;
import horizon.bridge.Symbols;
import horizon.bridge.Uses;
import horizon.fakes.SharedLevel;
import horizon.suites.movement.Run.Step;
import horizon.values.Values;
import java.util.List;
import net.minecraft.world.entity.Entity;
import net.minecraft.world.entity.item.ItemEntity;
import net.minecraft.world.level.block.Blocks;
import net.minecraft.world.phys.Vec3;

/** The part of the {@code movement} suite that both the client's and the server's JAR can answer. */
@Uses({Values.class, Steps.class})
public final class SuiteAdapter {
    private static SharedLevel shared;

    static void item(Out out, Course course, Vec3 start, int number, List<Step> events) throws Throwable {
        build(course);
        Entity item = shared.add(new ItemEntity(shared.level, 0, 0, 0, Steps.stack("stick"), 0, 0, 0));
        item.setId(number);
        new Run(out, shared, course, item).play(start, events);
    }

    static void fallingBlock(Out out, Course course, Vec3 start, List<Step> events) throws Throwable {
        build(course);
        Entity sand = (Entity) Symbols.get("newFallingBlock")
            .invoke(shared.level, 0.0, 0.0, 0.0, Blocks.SAND.defaultBlockState());
        new Run(out, shared, course, shared.add(sand)).play(start, events);
    }

    private static void build(Course course) throws Throwable {
        shared = shared == null ? new SharedLevel() : shared;
        course.build(shared);
    }
}
