package horizon.suites.java;

import horizon.bridge.Adapter;
import horizon.bridge.In;
import horizon.bridge.Operation;
import horizon.bridge.Out;
import java.util.Map;

/** The JDK's side of the {@code java} suite. */
public final class SuiteAdapter implements Adapter {
    @Override
    public Map<String, Operation> operations() {
        return Map.of(
            "casts", SuiteAdapter::casts,
            "doubles", SuiteAdapter::doubles,
            "ints", SuiteAdapter::ints,
            "longs", SuiteAdapter::longs,
            "asin", (in, out) -> out.line("asin").real(Math.asin(in.real())),
            "atan2", (in, out) -> out.line("atan2").real(Math.atan2(in.real(), in.real())));
    }

    private static void casts(In in, Out out) {
        double x = in.real();
        out.line("float").single((float) x);
        out.line("truncate").integer((int) x).integer((long) x);
        out.line("floor").integer((int) Math.floor(x)).integer((long) Math.floor(x));
        out.line("round").integer(Math.round(x));
        out.line("sqrt").real(Math.sqrt(x));
        out.line("next").real(Math.nextDown(x)).real(Math.nextUp(x));
        out.line("bits").integer(Double.doubleToLongBits(x)).flag(Double.isFinite(x));
    }

    private static void doubles(In in, Out out) {
        double a = in.real();
        double b = in.real();
        out.line("divide").real(a / b);
        out.line("order").real(Math.min(a, b)).real(Math.max(a, b));
        out.line("same").flag(Double.compare(a, b) == 0);
    }

    private static void ints(In in, Out out) {
        int a = in.int32();
        int b = in.int32();
        out.line("wrap").integer(a + b).integer(a * b);
        int quotient = a / b;
        out.line("divide").integer(quotient).integer(a % b);
    }

    private static void longs(In in, Out out) {
        long a = in.int64();
        long b = in.int64();
        out.line("wrap").integer(a * b).integer((int) a);
        out.line("double").real(Double.longBitsToDouble(a));
    }
}
