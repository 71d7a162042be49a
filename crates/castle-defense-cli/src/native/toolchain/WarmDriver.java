package castledefense;

import java.io.BufferedInputStream;
import java.io.ByteArrayOutputStream;
import java.io.DataOutputStream;
import java.io.FileDescriptor;
import java.io.FileInputStream;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.PrintStream;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.jar.JarFile;

/**
 * Runs a program once for each request, as if in a fresh process. See `process/warm.rs`.
 *
 * <p>Each run has a class loader of its own, so static fields start afresh.
 */
public final class WarmDriver {
    /** What the program gets for `FileDescriptor.in`, `out` and `err`. */
    public static FileDescriptor in, out, err;

    private static volatile Integer status;
    private static FileOutputStream stdout, stderr;

    private WarmDriver() {}

    /** What the program gets for `System.exit`. Its streams close, so a `finally` prints nothing. */
    public static void exit(int code) throws IOException {
        if (status == null) {
            status = code;
        }
        stdout.close();
        stderr.close();
        throw new Error("System.exit");
    }

    public static void main(String[] arguments) throws Exception {
        String main = arguments[0];
        if (main.endsWith(".jar")) {
            try (JarFile jar = new JarFile(main)) {
                main = jar.getManifest().getMainAttributes().getValue("Main-Class");
            }
        }
        InputStream requests = System.in;
        PrintStream replies = System.out;
        for (status = 0; ; ) {
            replies.println(status);
            if (requests.read() < 0) {
                Runtime.getRuntime().halt(0);
            }
            try (FileInputStream input = new FileInputStream(arguments[1]);
                    FileOutputStream output = new FileOutputStream(arguments[2], true);
                    FileOutputStream errors = new FileOutputStream(arguments[3], true)) {
                in = input.getFD();
                out = (stdout = output).getFD();
                err = (stderr = errors).getFD();
                System.setIn(new BufferedInputStream(input));
                System.setOut(new PrintStream(output, true, "UTF-8"));
                System.setErr(new PrintStream(errors, true, "UTF-8"));
                run(main);
                System.out.flush();
            }
        }
    }

    /** Runs it to the end of its last thread, and sets `status`. */
    private static void run(String main) throws Exception {
        status = null;
        int ending = 0;
        Method method = new Loader().loadClass(main).getMethod("main", String[].class);
        method.setAccessible(true);
        try {
            method.invoke(null, (Object) new String[0]);
        } catch (InvocationTargetException | ExceptionInInitializerError crash) {
            System.err.print("Exception in thread \"main\" ");
            crash.getCause().printStackTrace();
            ending = 1;
        }
        Thread[] threads = new Thread[Thread.activeCount() + 8];
        for (int at = Thread.enumerate(threads) - 1; at >= 0 && status == null; at--) {
            if (threads[at] != Thread.currentThread() && !threads[at].isDaemon()) {
                threads[at].join();
            }
        }
        if (status == null) {
            status = ending;
        }
    }

    /** Loads the program's classes afresh, and leaves the libraries' to the JVM. */
    private static final class Loader extends ClassLoader {
        private static final Map<String, byte[]> CLASSES = new ConcurrentHashMap<>();
        private static final String[] LIBRARIES = {"java", "sun.", "com.sun.", "jdk.", "kotlin.", "castledefense."};

        @Override
        protected synchronized Class<?> loadClass(String name, boolean resolve) throws ClassNotFoundException {
            for (String library : LIBRARIES) {
                if (name.startsWith(library) && name.contains(".")) {
                    return super.loadClass(name, resolve);
                }
            }
            Class<?> loaded = findLoadedClass(name);
            if (loaded != null) {
                return loaded;
            }
            if (!CLASSES.containsKey(name)) {
                try (InputStream file = getResourceAsStream(name.replace('.', '/') + ".class")) {
                    ByteArrayOutputStream bytes = new ByteArrayOutputStream();
                    for (int next = file.read(); next >= 0; next = file.read()) {
                        bytes.write(next);
                    }
                    CLASSES.put(name, redirected(bytes.toByteArray()));
                } catch (IOException | NullPointerException missing) {
                    throw new ClassNotFoundException(name);
                }
            }
            byte[] bytes = CLASSES.get(name);
            return defineClass(name, bytes, 0, bytes.length);
        }
    }

    /**
     * A class file whose `System.exit` and `FileDescriptor.in` are this class's. Only the constant
     * pool changes (JVM specification, 4.4): it gains this class, and those members get it as owner.
     *
     * <pre>
     *   #7 Method  owner #8 (System), exit    becomes    #7 Method  owner #31 (WarmDriver), exit
     * </pre>
     */
    private static byte[] redirected(byte[] file) throws IOException {
        // The size of a constant after its tag, by tag. Text, tag 1, gives its own length.
        final int[] sizes = {0, 2, 0, 4, 4, 8, 8, 2, 2, 4, 4, 4, 4, 0, 0, 3, 2, 4, 4, 2, 2};
        final int text = 1, type = 7, field = 9, method = 10;
        ByteBuffer bytes = ByteBuffer.wrap(file);
        int count = bytes.getChar(8), end = 10;
        int[] starts = new int[count];
        for (int index = 1; index < count; index++) {
            int tag = file[starts[index] = end];
            end += 1 + sizes[tag] + (tag == text ? bytes.getChar(end + 1) : 0);
            // A long or a double takes two places.
            index += sizes[tag] == 8 ? 1 : 0;
        }
        for (int start : starts) {
            if (file[start] == field || file[start] == method) {
                String owner = name(bytes, starts, start + 1), member = name(bytes, starts, start + 3);
                boolean isExit = owner.equals("java/lang/System") && member.equals("exit");
                if (isExit || file[start] == field && owner.equals("java/io/FileDescriptor")) {
                    bytes.putChar(start + 1, (char) (count + 1));
                }
            }
        }
        bytes.putChar(8, (char) (count + 2));
        ByteArrayOutputStream result = new ByteArrayOutputStream();
        DataOutputStream writer = new DataOutputStream(result);
        writer.write(file, 0, end);
        writer.writeByte(text);
        writer.writeUTF("castledefense/WarmDriver");
        writer.writeByte(type);
        writer.writeShort(count);
        writer.write(file, end, file.length - end);
        return result.toByteArray();
    }

    /** The name of the class or member whose constant is numbered at `position`. */
    private static String name(ByteBuffer bytes, int[] starts, int position) {
        int text = starts[bytes.getChar(starts[bytes.getChar(position)] + 1)];
        return new String(bytes.array(), text + 3, bytes.getChar(text + 1), StandardCharsets.UTF_8);
    }
}
