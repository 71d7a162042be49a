/**
 * Does what the order says for a probed program, and writes its trace to standard error. It is put
 * at the end of the program's file, where nothing can be imported.
 */
final class CdProbe {
    private static final String[] ORDER = order();
    static final int PICK = Integer.parseInt(ORDER[0]);
    private static final long MOST_STEPS = Long.parseLong(ORDER[1]);
    private static int room = Integer.parseInt(ORDER[2]);
    private static final int MOST_ITEMS = Integer.parseInt(ORDER[3]);
    private static int flip = Integer.parseInt(ORDER[4]);
    private static final int[] counts = new int[Integer.parseInt(ORDER[6])];
    private static final int[] rounds = counts.clone();
    private static final int[] longest = counts.clone();
    private static final String[] shown = new String[Integer.parseInt(ORDER[7])];
    private static final Object[] watched = new Object[shown.length];
    private static final java.io.PrintStream stream = System.err;
    private static final StringBuilder words = new StringBuilder();
    private static final StringBuilder text = new StringBuilder();
    private static final java.util.Map<Class<?>, java.util.List<java.lang.reflect.Field>> fields =
            new java.util.HashMap<>();
    private static long steps;
    private static long nextCheck = java.lang.Math.min(1024, MOST_STEPS);
    private static boolean isInGame;
    /** Listing one of the program's own collections runs its probes. */
    private static boolean isShowing;

    private CdProbe() {}

    private static String[] order() {
        try (java.io.InputStream file = new java.io.FileInputStream("cd-order.txt")) {
            byte[] line = new byte[256];
            return new String(line, 0, file.read(line), "UTF-8").trim().split(" ");
        } catch (java.io.IOException error) {
            throw new IllegalStateException(error);
        }
    }

    static void at(int statement) {
        counts[statement]++;
        rounds[statement] = 0;
        word(" ", statement);
        step();
    }

    static void head(int loop) {
        longest[loop] = java.lang.Math.max(longest[loop], ++rounds[loop]);
        word(" h", loop);
        step();
    }

    static boolean test(int statement, boolean value) {
        boolean outcome = value != (!isShowing && --flip == 0);
        word(outcome ? " t" : " f", statement);
        return outcome;
    }

    static void set(int statement, int variable, Object value) {
        if (isTracing()) {
            note(statement, variable, value);
            watched[variable] = shown[variable].startsWith("[") ? value : null;
        }
    }

    static void hold(int variable, Object value) {
        watched[variable] = value;
    }

    static void scan(int statement) {
        for (int variable = 0; isTracing() && variable < watched.length; variable++) {
            if (watched[variable] != null) {
                note(statement, variable, watched[variable]);
            }
        }
    }

    static void turn() {
        isInGame = true;
        scan(0);
        word(" h", 0);
    }

    static void leave() {
        if (isInGame) {
            isInGame = false;
            scan(0);
            word(" ", 1);
        }
    }

    static void flush() {
        if (words.length() > 0) {
            room -= words.length();
            // Each run would link a `+` of strings anew, which takes longer than the run.
            stream.print(words.insert(0, "\n@cd").append(room > 0 ? "\n" : " !\n"));
            stream.flush();
            words.setLength(0);
        }
    }

    /** Once the trace is full, gives the counts each time that the steps have doubled. */
    static void step() {
        if (++steps < nextCheck) {
            return;
        }
        for (int at = 0; room <= 0 && steps <= MOST_STEPS && at < counts.length; at++) {
            words.append(" c").append(at).append('=').append(counts[at]);
            words.append(',').append(longest[at]);
        }
        if (steps >= MOST_STEPS) {
            words.append(" x");
            flush();
            throw new Error("out of steps");
        }
        flush();
        nextCheck = java.lang.Math.min(steps + (room > 0 ? 1024 : steps), MOST_STEPS);
    }

    private static boolean isTracing() {
        return room > 0 && !isShowing;
    }

    private static void word(String mark, int statement) {
        if (isTracing()) {
            words.append(mark).append(statement);
        }
    }

    private static void note(int statement, int variable, Object value) {
        text.setLength(0);
        isShowing = true;
        try {
            show(value, 4);
        } catch (RuntimeException | IllegalAccessException unreadable) {
            // A view of a list that has since changed cannot be listed.
            text.replace(0, text.length(), "_");
        }
        isShowing = false;
        if (shown[variable] == null || !shown[variable].contentEquals(text)) {
            shown[variable] = text.toString();
            words.append(' ').append(statement).append(':').append(variable);
            words.append('=').append(shown[variable]);
        }
    }

    /** A number, a list in brackets, or `_` for anything else. */
    private static void show(Object value, int depth) throws IllegalAccessException {
        if (value instanceof Number) {
            text.append(((Number) value).intValue());
        } else if (value instanceof Boolean) {
            text.append((Boolean) value ? '1' : '0');
        } else if (value instanceof Character || value instanceof String) {
            String digits = value.toString();
            text.append(digits.length() == 1 && Character.isDigit(digits.charAt(0)) ? digits : "_");
        } else if (value == null || depth == 0) {
            text.append('_');
        } else {
            showItems(value, depth - 1);
        }
    }

    private static void showItems(Object value, int depth) throws IllegalAccessException {
        text.append('[');
        if (value instanceof int[]) {
            int[] numbers = (int[]) value;
            for (int at = 0; at < numbers.length && at < MOST_ITEMS; at++) {
                text.append(numbers[at]).append(',');
            }
        } else {
            java.util.Iterator<?> items = items(value).iterator();
            for (int at = 0; items.hasNext() && at < MOST_ITEMS; at++) {
                show(items.next(), depth);
                text.append(',');
            }
        }
        text.append(']');
    }

    private static Iterable<?> items(Object value) throws IllegalAccessException {
        if (value instanceof java.util.Collection) {
            return (Iterable<?>) value;
        } else if (value instanceof java.util.Map) {
            return ((java.util.Map<?, ?>) value).entrySet();
        } else if (value instanceof Object[]) {
            return java.util.Arrays.asList((Object[]) value);
        }
        java.util.List<Object> items = new java.util.ArrayList<>();
        if (value instanceof java.util.Map.Entry) {
            items.add(((java.util.Map.Entry<?, ?>) value).getKey());
            items.add(((java.util.Map.Entry<?, ?>) value).getValue());
        } else if (value.getClass().isArray()) {
            for (int at = 0; at < java.lang.reflect.Array.getLength(value) && at < MOST_ITEMS; at++) {
                items.add(java.lang.reflect.Array.get(value, at));
            }
        } else {
            for (java.lang.reflect.Field field : fieldsOf(value.getClass())) {
                items.add(field.get(value));
            }
        }
        return items;
    }

    /** All the fields of the program's own classes, and the public ones of a library's. */
    private static java.util.List<java.lang.reflect.Field> fieldsOf(Class<?> type) {
        java.util.List<java.lang.reflect.Field> found = fields.get(type);
        if (found == null) {
            found = new java.util.ArrayList<>();
            boolean isOwn = type.getClassLoader() == CdProbe.class.getClassLoader();
            for (java.lang.reflect.Field field : isOwn ? type.getDeclaredFields() : type.getFields()) {
                if (!java.lang.reflect.Modifier.isStatic(field.getModifiers()) && !field.isSynthetic()) {
                    field.setAccessible(isOwn);
                    found.add(field);
                }
            }
            fields.put(type, found);
        }
        return found;
    }
}
