package horizon.bridge;

import java.util.HashMap;
import java.util.Map;
import java.util.function.Supplier;

/** Keeps what the suites of one side share. Each has its own class loader, and so its own statics. */
public final class Once {
    private static final Map<Class<?>, Object> MADE = new HashMap<>();

    private Once() {}

    /** Gives this side's one object of a type, which the first suite to ask makes. */
    public static <T> T made(Class<T> type, Supplier<T> maker) {
        return type.cast(MADE.computeIfAbsent(type, _ -> maker.get()));
    }
}
