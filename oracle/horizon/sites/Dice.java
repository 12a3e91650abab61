package horizon.sites;

import net.minecraft.world.level.levelgen.LegacyRandomSource;

/** Gives the whole numbers that a fixture's roll stands for. The twin of Python's {@code dice}. */
final class Dice extends LegacyRandomSource {
    private final int roll;
    private int thrown;

    Dice(int roll) {
        super(0);
        this.roll = roll & Integer.MAX_VALUE;
    }

    @Override
    public int nextInt(int bound) {
        return (roll >> (++thrown & 15)) % bound;
    }

    @Override
    public boolean nextBoolean() {
        return nextInt(2) == 1;
    }
}
