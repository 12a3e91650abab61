package horizon.scripts;

import static horizon.values.Values.DIRECTIONS;
import static horizon.values.Values.word;

import horizon.bridge.Out;
import java.util.function.BiPredicate;
import net.minecraft.core.Direction;
import net.minecraft.world.level.block.SupportType;

/** Prints the eighteen support tests of a block. */
public final class Sturdiness {
    private Sturdiness() {}

    /** A side's line follows the reads that its three tests made. */
    public static void put(Out out, BiPredicate<Direction, SupportType> test) {
        for (Direction side : DIRECTIONS) {
            boolean full = test.test(side, SupportType.FULL);
            boolean center = test.test(side, SupportType.CENTER);
            boolean rigid = test.test(side, SupportType.RIGID);
            out.line(word(side)).flag(full).flag(center).flag(rigid);
        }
    }
}
