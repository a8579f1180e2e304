package softkey.host;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;

/** Executed bytecodes and drawing calls, by tick and by method. */
public final class Counter {
    private final StringBuilder rows = new StringBuilder();
    private final List<String> methodNames = new ArrayList<>();
    private long[] methodBytecodes = new long[0];
    private long bytecodes;
    private int frames;
    private int draws;
    private int imageDraws;
    private int offscreenDraws;

    int addMethod(String name) {
        methodNames.add(name);
        methodBytecodes = Arrays.copyOf(methodBytecodes, methodNames.size());
        return methodNames.size() - 1;
    }

    void addBytecodes(int method, int count) {
        bytecodes += count;
        methodBytecodes[method] += count;
    }

    public static void addFrame() {
        Host.counter.frames++;
    }

    public static void addDraw(boolean image, boolean offscreen) {
        Host.counter.draws++;
        Host.counter.imageDraws += image ? 1 : 0;
        Host.counter.offscreenDraws += offscreen ? 1 : 0;
    }

    /** The first row is all that comes before tick 0; then there is one for each tick. */
    void endRow() {
        rows.append(bytecodes).append(' ').append(frames).append(' ').append(draws).append(' ')
                .append(imageDraws).append(' ').append(offscreenDraws).append('\n');
        bytecodes = 0;
        frames = 0;
        draws = 0;
        imageDraws = 0;
        offscreenDraws = 0;
    }

    void write(String rowsPath, String methodsPath) throws IOException {
        Files.writeString(Path.of(rowsPath), rows);
        List<String> lines = IntStream.range(0, methodNames.size()).boxed()
                .filter(i -> methodBytecodes[i] > 0)
                .sorted(Comparator.comparingLong(i -> -methodBytecodes[i]))
                .map(i -> methodBytecodes[i] + " " + methodNames.get(i))
                .toList();
        Files.write(Path.of(methodsPath), lines);
    }
}
