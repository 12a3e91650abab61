package horizon.bridge;

import java.nio.ByteBuffer;
import java.util.Arrays;

/** Writes canonical lines. The twin of Python's {@code Lines}. */
public final class Out {
    private byte[] text = new byte[1 << 16];
    private int length;
    private boolean open;

    public Out line(String label) {
        if (open) {
            put('\n');
        }
        open = true;
        return put(label);
    }

    public Out word(String word) {
        return put(' ').put(word);
    }

    public Out flag(boolean value) {
        return word(value ? "true" : "false");
    }

    public Out integer(long value) {
        return put(' ').put(value < 0 ? '-' : '+').digits(value < 0 ? value : -value);
    }

    public Out real(double value) {
        return hex(Double.doubleToLongBits(value), 16);
    }

    public Out single(float value) {
        return hex(Float.floatToIntBits(value), 8);
    }

    /** Closes one fixture's answer. */
    void end() {
        open = false;
        put(';').put('\n');
    }

    /** Everything written since the last call; valid until the next write. */
    ByteBuffer drain() {
        ByteBuffer written = ByteBuffer.wrap(text, 0, length);
        length = 0;
        open = false;
        return written;
    }

    /** Takes the magnitude negated, since the lowest long has no positive form. */
    private Out digits(long negated) {
        if (negated <= -10) {
            digits(negated / 10);
        }
        return put((char) ('0' - negated % 10));
    }

    private Out hex(long bits, int digits) {
        put(' ');
        for (int shift = 4 * (digits - 1); shift >= 0; shift -= 4) {
            put(Character.forDigit((int) (bits >>> shift) & 15, 16));
        }
        return this;
    }

    private Out put(String ascii) {
        for (int i = 0; i < ascii.length(); i++) {
            put(ascii.charAt(i));
        }
        return this;
    }

    private Out put(char ascii) {
        if (length == text.length) {
            text = Arrays.copyOf(text, 2 * length);
        }
        text[length++] = (byte) ascii;
        return this;
    }
}
