package horizon.bridge;

import java.util.concurrent.Callable;
import java.util.stream.Collectors;

/** Links every given symbol, and returns a line for each that fails: the symbol and the reason. */
public record LinkCheck(String symbols) implements Callable<String> {
    @Override
    public String call() {
        return symbols.lines().map(LinkCheck::problem).collect(Collectors.joining());
    }

    private static String problem(String symbol) {
        try {
            Symbols.resolve(symbol);
            return "";
        } catch (ReflectiveOperationException | LinkageError | RuntimeException cause) {
            return symbol + " " + cause.toString().replace('\n', ' ') + "\n";
        }
    }
}
