package castledefense;

import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.nio.charset.StandardCharsets;
import javax.tools.JavaCompiler;
import javax.tools.ToolProvider;

/** `javac` as a program for the `WarmDriver`. Its input holds the arguments, one on each line. */
public final class WarmCompiler {
    private static final JavaCompiler JAVAC = ToolProvider.getSystemJavaCompiler();

    private WarmCompiler() {}

    public static void main(String[] unused) throws IOException {
        if (JAVAC == null) {
            // This JVM has none. When a driver dies, the host turns to the command.
            Runtime.getRuntime().halt(1);
        }
        BufferedReader input = new BufferedReader(new InputStreamReader(System.in, StandardCharsets.UTF_8));
        WarmDriver.exit(JAVAC.run(null, null, null, input.lines().toArray(String[]::new)));
    }
}
