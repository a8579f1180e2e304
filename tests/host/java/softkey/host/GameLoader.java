package softkey.host;

import java.io.ByteArrayInputStream;
import java.io.InputStream;
import java.util.Map;
import java.util.regex.Pattern;

/** Loads a JAR's classes, and lets them see only the classes that the handset has. */
final class GameLoader extends ClassLoader {
    private static final Pattern CLDC = Pattern.compile(
            "java\\.lang\\.(Object|Class|String|StringBuffer|System|Runtime|Math|Thread|Runnable"
            + "|Throwable|Error|Exception|RuntimeException|OutOfMemoryError|Integer|Long)"
            + "|java\\.util\\.(Date|Random)"
            + "|java\\.io\\.(InputStream|ByteArrayInputStream|DataInputStream|IOException)");

    /** Each vendor package, and the API of a profile that brings it. */
    private static final Map<String, String> VENDORS = Map.of(
            "com.nokia.mid.", "nokia-ui",
            "com.siemens.mp.game.", "siemens-game",
            "com.siemens.mp.media.", "siemens-media",
            "com.samsung.util.", "samsung",
            "com.vodafone.v10.", "vscl-1.0.1");

    private final Jar jar;
    private final boolean rewrite;

    GameLoader(Jar jar, boolean rewrite) {
        super(GameLoader.class.getClassLoader());
        this.jar = jar;
        this.rewrite = rewrite;
    }

    /** Has the JVM link, and so verify, every class without running any of it. */
    void verifyAll() throws ClassNotFoundException {
        for (String entry : jar.entries.keySet()) {
            if (entry.endsWith(".class")) {
                loadClass(entry.replace(".class", "").replace('/', '.')).getDeclaredConstructors();
            }
        }
    }

    private boolean isOffered(String name) {
        if (name.startsWith("javax.microedition.media.")) {
            return Host.job.number("midp") >= 20 || Host.job.lists("apis", "mmapi");
        }
        for (Map.Entry<String, String> vendor : VENDORS.entrySet()) {
            if (name.startsWith(vendor.getKey())) {
                return Host.job.lists("apis", vendor.getValue());
            }
        }
        return name.startsWith("javax.microedition.") || CLDC.matcher(name).matches()
                || (rewrite && name.equals(Hooks.class.getName()));
    }

    @Override
    protected Class<?> loadClass(String name, boolean resolve) throws ClassNotFoundException {
        byte[] bytes = jar.entries.get(name.replace('.', '/') + ".class");
        if (bytes == null) {
            if (!isOffered(name)) {
                Host.refuse("the handset has no class " + name);
            }
            return super.loadClass(name, resolve);
        }
        Class<?> loaded = findLoadedClass(name);
        if (loaded != null) {
            return loaded;
        }
        byte[] code = rewrite ? Rewriter.rewrite(bytes) : bytes;
        return defineClass(name, code, 0, code.length);
    }

    @Override
    public InputStream getResourceAsStream(String name) {
        byte[] bytes = jar.entries.get(name);
        return bytes == null || name.endsWith(".class") ? null : new ByteArrayInputStream(bytes);
    }
}
