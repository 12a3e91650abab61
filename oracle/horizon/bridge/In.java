package horizon.bridge;

import java.nio.ByteBuffer;

/** A cursor over one packed fixture. The twin of Python's {@code Reader}. */
public final class In {
    private final ByteBuffer data;
    /** What a builder threw. It is kept until the whole fixture has been read. */
    RuntimeException failure;

    In(ByteBuffer data) {
        this.data = data;
    }

    private ByteBuffer next(int size) {
        if (data.remaining() < size) {
            throw new LinkageError("a fixture is shorter than its operation declares");
        }
        return data;
    }

    /** Checks that nothing is left of the fixture. */
    void finish() {
        if (data.hasRemaining()) {
            throw new LinkageError("a fixture is longer than its operation declares");
        }
    }

    int unsignedByte() {
        return Byte.toUnsignedInt(next(1).get());
    }

    /** Reads which of some words or cases was chosen. */
    <T> T oneOf(T[] options) {
        int place = unsignedByte();
        if (place >= options.length) {
            throw new LinkageError("a fixture picks number " + place + " of only " + options.length);
        }
        return options[place];
    }

    public int int32() {
        return next(4).getInt();
    }

    long int64() {
        return next(8).getLong();
    }

    float single() {
        return next(4).getFloat();
    }

    public double real() {
        return next(8).getDouble();
    }
}
