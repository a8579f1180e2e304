import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.PrintStream;
import java.lang.reflect.InvocationTargetException;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;

/**
 * Runs many compiled programs in one JVM. Each argument is a folder with a class C; what that prints,
 * and then its exit status, go to a file named "outcome" there.
 */
public final class Batch {
    private static final long TIMEOUT_MILLISECONDS = 300_000;

    /** Loads a program with StandInForSystem, whose name is as long, in the place of System. */
    private static final class Loader extends URLClassLoader {
        private final Path folder;

        Loader(Path folder) throws IOException {
            super(new URL[] {folder.toUri().toURL()}, Batch.class.getClassLoader());
            this.folder = folder;
        }

        @Override
        protected Class<?> findClass(String name) throws ClassNotFoundException {
            try {
                byte[] bytes = Files.readString(folder.resolve(name + ".class"), StandardCharsets.ISO_8859_1)
                        .replace("java/lang/System", "StandInForSystem")
                        .getBytes(StandardCharsets.ISO_8859_1);
                return defineClass(name, bytes, 0, bytes.length);
            } catch (IOException error) {
                throw new ClassNotFoundException(name, error);
            }
        }
    }

    private static void start(Path folder, PrintStream out) {
        try (Loader loader = new Loader(folder)) {
            loader.loadClass("C").getMethod("main", String[].class).invoke(null, (Object) new String[0]);
        } catch (InvocationTargetException thrown) {
            out.print(thrown.getCause() instanceof StandInForSystem.Exit ? "" : thrown.getCause());
        } catch (IOException | ReflectiveOperationException | LinkageError error) {
            out.print(error);
        }
    }

    public static void main(String[] folders) throws IOException, InterruptedException {
        for (String name : folders) {
            Path folder = Path.of(name);
            ByteArrayOutputStream printed = new ByteArrayOutputStream();
            PrintStream out = new PrintStream(printed);
            StandInForSystem.out = out;
            Thread thread = new Thread(() -> start(folder, out));
            thread.setDaemon(true);
            thread.start();
            thread.join(TIMEOUT_MILLISECONDS);
            Files.write(folder.resolve("outcome"), printed.toByteArray());
        }
    }
}
