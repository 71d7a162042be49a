/**
 * Writes the trace of a probed Java program to standard error. It is put at the end of the
 * program's file, where nothing can be imported.
 */
final class CdProbe {
    private final java.io.PrintStream stream = System.err;
    private final StringBuilder words = new StringBuilder();
    private final StringBuilder text = new StringBuilder();
    private final java.util.Map<Class<?>, java.util.List<java.lang.reflect.Field>> fields =
            new java.util.HashMap<>();
    private final int[] counts;
    private final int[] rounds;
    private final int[] longest;
    private final String[] shown;
    private final Object[] watched;
    private final int mostSteps;
    private final int mostItems;
    private int room;
    private int steps;
    private int nextCheck = 1024;
    /** Listing one of the program's own collections runs its probes. */
    private boolean isShowing;

    CdProbe(int statements, int variables, int room, int mostSteps, int mostItems) {
        counts = new int[statements];
        rounds = new int[statements];
        longest = new int[statements];
        shown = new String[variables];
        watched = new Object[variables];
        this.room = room;
        this.mostSteps = mostSteps;
        this.mostItems = mostItems;
    }

    void at(int statement) {
        counts[statement]++;
        rounds[statement] = 0;
        step(" ", statement);
    }

    void head(int loop) {
        longest[loop] = java.lang.Math.max(longest[loop], ++rounds[loop]);
        step(" h", loop);
    }

    void set(int statement, int variable, Object value) {
        if (isTracing()) {
            note(statement, variable, value);
            watched[variable] = shown[variable].startsWith("[") ? value : null;
        }
    }

    void scan(int statement) {
        for (int variable = 0; isTracing() && variable < watched.length; variable++) {
            if (watched[variable] != null) {
                note(statement, variable, watched[variable]);
            }
        }
    }

    void flush() {
        if (words.length() > 0) {
            room -= words.length();
            stream.print("\n@cd" + words + (room > 0 ? "\n" : " !\n"));
            stream.flush();
            words.setLength(0);
        }
    }

    private boolean isTracing() {
        return room > 0 && !isShowing;
    }

    /** Once the trace is full, gives the counts each time that the steps have doubled. */
    private void step(String mark, int statement) {
        if (isTracing()) {
            words.append(mark).append(statement);
        }
        if (++steps < nextCheck) {
            return;
        }
        for (int at = 0; room <= 0 && steps <= mostSteps && at < counts.length; at++) {
            words.append(" c").append(at).append('=').append(counts[at]);
            words.append(',').append(longest[at]);
        }
        flush();
        if (steps >= mostSteps) {
            throw new Error("out of steps");
        }
        nextCheck = java.lang.Math.min(steps + (room > 0 ? 1024 : steps), mostSteps);
    }

    private void note(int statement, int variable, Object value) {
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
    private void show(Object value, int depth) throws IllegalAccessException {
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

    private void showItems(Object value, int depth) throws IllegalAccessException {
        text.append('[');
        if (value instanceof int[]) {
            int[] numbers = (int[]) value;
            for (int at = 0; at < numbers.length && at < mostItems; at++) {
                text.append(numbers[at]).append(',');
            }
        } else {
            java.util.Iterator<?> items = items(value).iterator();
            for (int at = 0; items.hasNext() && at < mostItems; at++) {
                show(items.next(), depth);
                text.append(',');
            }
        }
        text.append(']');
    }

    private Iterable<?> items(Object value) throws IllegalAccessException {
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
            for (int at = 0; at < java.lang.reflect.Array.getLength(value) && at < mostItems; at++) {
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
    private java.util.List<java.lang.reflect.Field> fieldsOf(Class<?> type) {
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
