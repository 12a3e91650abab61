package horizon.bridge;

import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.List;

/** Unpacks fixtures. The twin of Python's {@code Reader}. */
public record In(ByteBuffer data) {
    public int unsignedByte() {
        return Byte.toUnsignedInt(data.get());
    }

    public boolean flag() {
        return data.get() != 0;
    }

    public int int32() {
        return data.getInt();
    }

    public long int64() {
        return data.getLong();
    }

    public float single() {
        return data.getFloat();
    }

    public double real() {
        return data.getDouble();
    }

    /** Unpacks one item of a list. */
    @FunctionalInterface
    public interface Item<T> {
        T read(In in) throws Throwable;
    }

    public <T> List<T> list(Item<T> item) throws Throwable {
        int count = unsignedByte();
        List<T> items = new ArrayList<>(count);
        for (int i = 0; i < count; i++) {
            items.add(item.read(this));
        }
        return items;
    }
}
