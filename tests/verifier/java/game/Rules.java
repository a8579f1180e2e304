import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.util.Enumeration;
import java.util.Vector;

// Takes in most of the JVM's instructions, and needs no class but CLDC's.
public class Rules {
    static long total;
    static int[][] grid = new int[4][5];
    static final Vector names = new Vector();
    long weight;
    short[] marks = new short[3];

    Rules(long weight) {
        this(weight > 0 ? weight : -weight, 1);
    }

    Rules(long weight, int count) {
        this.weight = weight * count;
    }

    long shift(long[] history, int at) {
        history[at] = weight += history[at] >>> 3;
        marks[at]++;
        return total = history[at]++ ^ (weight-- << at);
    }

    static int kind(int tile) {
        switch (tile) {
        case 1: case 2: return 7;
        case 3: tile *= 300;
        case 4: break;
        }
        switch (tile) {
        case -5000: return 1;
        case 900: return 100000;
        default: return (byte) tile + (char) tile % 7;
        }
    }

    static int read(InputStream stream) {
        int sum = 0;
        try {
            for (int next; (next = stream.read()) >= 0;) {
                sum += next;
            }
        } catch (IOException failure) {
            throw new RuntimeException(failure.toString());
        } finally {
            total++;
        }
        return sum;
    }

    static int play(int turn, Object label) {
        boolean[] seen = new boolean[9];
        String[] words = {label instanceof String ? (String) label : null, "x" + turn};
        grid[turn & 3] = new int[turn + 1];
        synchronized (names) {
            names.addElement(words[turn & 1]);
        }
        for (Enumeration all = names.elements(); all.hasMoreElements(); turn += 1000) {
            seen[turn % 9] |= all.nextElement() == label;
        }
        Rules rules = new Rules(seen[0] ? 1L : 123456789012L);
        int bonus = read(new ByteArrayInputStream(new byte[] {1, 2}));
        return (int) rules.shift(new long[2], 1) + kind(turn) + grid[0].length + bonus;
    }
}
