package horizon.bridge;

/** Reads one fixture, calls the game and prints what it said. It decides nothing. */
@FunctionalInterface
public interface Operation {
    void answer(In in, Out out) throws Throwable;
}
