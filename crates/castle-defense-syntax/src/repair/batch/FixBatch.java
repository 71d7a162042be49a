/** Goes after a batch of candidates. The input holds a line {@code #PICK STEPS}. */
final class FixBatch {
    static final int pick;
    private static long steps;

    // The first step of main gets here, before the program reads anything.
    static {
        try {
            int mark;
            do {
                mark = System.in.read();
            } while (mark != '#' && mark >= 0);
            pick = (int) number();
            steps = number();
        } catch (java.io.IOException error) {
            throw new IllegalStateException(error);
        }
    }

    private FixBatch() {}

    private static long number() throws java.io.IOException {
        long value = 0;
        for (int digit = System.in.read(); digit >= '0'; digit = System.in.read()) {
            value = 10 * value + digit - '0';
        }
        return value;
    }

    static void step() {
        if (--steps < 0) {
            System.err.print("out-of-steps");
            throw new Error();
        }
    }
}
