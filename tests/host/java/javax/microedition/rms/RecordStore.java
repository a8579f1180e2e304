package javax.microedition.rms;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.HashSet;
import java.util.Set;
import softkey.host.Host;

/**
 * A store of at most one record, kept as a file that holds just that record. The job's `power_cut`
 * ends the process in that change of a file, counted from 1: a record is then left half written,
 * and a store is not yet made or deleted.
 */
public class RecordStore {
    private static final Set<String> OPEN = new HashSet<>();
    private static int changes;
    private static int idleDeletions;

    private final String name;

    private RecordStore(String name) {
        this.name = name;
    }

    private static Path path(String name) {
        return Path.of(Host.job.text("saves"), name);
    }

    private static void mayLosePower() {
        if (++changes == Host.job.number("power_cut")) {
            Host.trace.line("power cut");
            Host.finish(0);
        }
    }

    public static RecordStore openRecordStore(String name, boolean create) throws IOException {
        if (!Files.exists(path(name))) {
            if (!create) {
                throw new IOException("no such store");
            }
            mayLosePower();
            Files.createFile(path(name));
        }
        OPEN.add(name);
        return new RecordStore(name);
    }

    /** As in some emulators, and unlike in ours, deleting a store that is not there succeeds. */
    public static void deleteRecordStore(String name) throws IOException {
        if (OPEN.contains(name)) {
            throw new IOException("the store is open");
        }
        if (Files.exists(path(name))) {
            mayLosePower();
            Files.delete(path(name));
        } else if (++idleDeletions > 10000) {
            Host.refuse("stores that are not there are deleted without end");
        }
    }

    public int addRecord(byte[] bytes, int offset, int length) throws IOException {
        if (Files.size(path(name)) > 0) {
            Host.refuse("a second record in " + name);
        }
        if (Host.job.lists("throwing", "RecordStore.addRecord")
                || (Host.job.hasQuirk("RmsLimited") && length > Host.job.number("max_record"))) {
            throw new IOException("the store is full");
        }
        Files.write(path(name), Arrays.copyOfRange(bytes, offset, offset + length / 2));
        mayLosePower();
        Files.write(path(name), Arrays.copyOfRange(bytes, offset, offset + length));
        return 1;
    }

    public byte[] getRecord(int id) throws IOException {
        if (id != 1 || Files.size(path(name)) == 0) {
            throw new IOException("no such record");
        }
        return Files.readAllBytes(path(name));
    }

    public void closeRecordStore() {
        OPEN.remove(name);
    }
}
