import java.nio.file.Files;
import java.nio.file.Path;

// Prints a letter for each of the files 0.class, 1.class...: R where OpenJDK's verifier refuses it.
public class Judge extends ClassLoader {
    public static void main(String[] arguments) throws Exception {
        for (int i = 0; i < Integer.parseInt(arguments[0]); i++) {
            byte[] bytes = Files.readAllBytes(Path.of(i + ".class"));
            try {
                new Judge().defineClass(null, bytes, 0, bytes.length).getDeclaredMethods();
                System.out.print('a');
            } catch (VerifyError | ClassFormatError refusal) {
                System.out.print('R');
            }
        }
    }
}
