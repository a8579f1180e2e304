package softkey.host;

import java.io.IOException;
import java.io.Reader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Properties;
import java.util.Set;

/** What to run, and the handset to run it on. */
public final class Job {
    private final Properties properties = new Properties();
    private final Map<String, Set<String>> lists = new HashMap<>();

    Job(Path path) throws IOException {
        try (Reader reader = Files.newBufferedReader(path)) {
            properties.load(reader);
        }
    }

    /** Returns "" for an absent key. */
    public String text(String key) {
        return properties.getProperty(key, "");
    }

    /** Returns 0 for an absent key. */
    public int number(String key) {
        return Integer.parseInt(properties.getProperty(key, "0"));
    }

    public boolean lists(String key, String item) {
        return lists.computeIfAbsent(key, k -> new HashSet<>(List.of(text(k).split(","))))
                .contains(item);
    }

    public boolean hasQuirk(String quirk) {
        return lists("quirks", quirk);
    }
}
