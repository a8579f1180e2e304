package softkey.host;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;

/** A replay in the form that replay_text writes. */
final class Replay {
    record Event(int tick, String action, long value) {}

    final List<Event> events = new ArrayList<>();

    Replay(String path) throws IOException {
        for (String line : Files.readAllLines(Path.of(path))) {
            String[] words = line.split(" ");
            if (words.length >= 2 && Character.isDigit(line.charAt(0))) {
                long value = words.length > 2 ? Long.parseLong(words[2]) : 0;
                events.add(new Event(Integer.parseInt(words[0]), words[1], value));
            }
        }
    }

    /** Returns the last event of that action up to a tick, or one at tick 0 with `fallback`. */
    Event latest(String action, int tick, long fallback) {
        Event latest = new Event(0, action, fallback);
        for (Event event : events) {
            if (event.tick() <= tick && event.action().equals(action)) {
                latest = event;
            }
        }
        return latest;
    }
}
