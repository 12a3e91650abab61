package horizon.suites.java;

import horizon.bridge.Out;

/** The JDK's side of the {@code java} suite. */
public final class SuiteAdapter {
    static void casts(Out out, double x) {
        out.line("float").single((float) x);
        out.line("truncate").integer((int) x).integer((long) x);
        out.line("floor").integer((int) Math.floor(x)).integer((long) Math.floor(x));
        out.line("round").integer(Math.round(x));
        out.line("sqrt").real(Math.sqrt(x));
        out.line("next").real(Math.nextDown(x)).real(Math.nextUp(x));
        out.line("bits").integer(Double.doubleToLongBits(x)).flag(Double.isFinite(x));
    }

    static void doubles(Out out, double a, double b) {
        out.line("divide").real(a / b);
        out.line("order").real(Math.min(a, b)).real(Math.max(a, b));
        out.line("same").flag(Double.compare(a, b) == 0);
    }

    static void ints(Out out, int a, int b) {
        out.line("wrap").integer(a + b).integer(a * b);
        int quotient = a / b;
        out.line("divide").integer(quotient).integer(a % b);
    }

    static void longs(Out out, long a, long b) {
        out.line("wrap").integer(a * b).integer((int) a);
        out.line("double").real(Double.longBitsToDouble(a));
    }

    static void asin(Out out, double x) {
        out.line("asin").real(Math.asin(x));
    }

    static void atan2(Out out, double y, double x) {
        out.line("atan2").real(Math.atan2(y, x));
    }
}
