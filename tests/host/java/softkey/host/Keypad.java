package softkey.host;

import java.util.HashSet;
import java.util.Set;
import javax.microedition.lcdui.Canvas;
import javax.microedition.lcdui.Display;

/** Turns a replay's keys into what the handset sends. */
public final class Keypad {
    private final Set<String> down = new HashSet<>();

    /** Returns 0 for a key that the handset lacks. */
    private static int code(String key) {
        int code = Host.job.number("key." + key);
        return switch (key) {
            case "star" -> '*';
            case "pound" -> '#';
            case "fire" -> code == 0 ? '5' : code;
            default -> key.length() == 1 ? key.charAt(0) : code;
        };
    }

    public static int gameAction(int code) {
        if (Host.job.hasQuirk("SoftKeyMappedToFire")
                && (code == code("soft-left") || code == code("soft-right"))) {
            return Canvas.FIRE;
        }
        String[] keys = {"up", "left", "right", "down", "fire"};
        int[] actions = {Canvas.UP, Canvas.LEFT, Canvas.RIGHT, Canvas.DOWN, Canvas.FIRE};
        for (int i = 0; i < keys.length; i++) {
            if (code == code(keys[i]) || code == "24685".charAt(i)) {
                return actions[i];
            }
        }
        return 0;
    }

    void change(String key, boolean pressed) {
        if (!(pressed ? down.add(key) : down.remove(key))) {
            return;
        }
        Canvas canvas = Display.hostCanvas();
        boolean soft = key.startsWith("soft-");
        if (soft && canvas.hostHasCommands()) {
            if (pressed) {
                canvas.hostCommand(key.equals("soft-right"));
            }
            return;
        }
        boolean lost = soft && (Host.job.hasQuirk("noSoftKeyEvents")
                || (!pressed && Host.job.hasQuirk("noSoftKeyReleasedEvents")));
        if (!lost && code(key) != 0) {
            canvas.hostKey(code(key), pressed);
        }
    }
}
