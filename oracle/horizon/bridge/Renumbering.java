package horizon.bridge;

import java.util.Arrays;
import java.util.concurrent.Callable;

/**
 * For a build whose ids are not those of the fixtures. It takes two lines of numbers: for each state
 * id and each fluid id in the fixtures, the id that has the same name here.
 */
public record Renumbering(String table) implements Callable<String> {
    private static int[] states;
    private static int[] fluids;

    @Override
    public String call() {
        int[][] lines = table.lines()
            .map(line -> Arrays.stream(line.split(" ")).mapToInt(Integer::parseInt).toArray())
            .toArray(int[][]::new);
        states = lines[0];
        fluids = lines[1];
        return "";
    }

    public static int state(int id) {
        return states == null ? id : states[id];
    }

    public static int fluid(int id) {
        return fluids == null ? id : fluids[id];
    }
}
