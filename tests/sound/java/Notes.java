import java.io.File;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import javax.sound.midi.MetaMessage;
import javax.sound.midi.MidiEvent;
import javax.sound.midi.MidiSystem;
import javax.sound.midi.Sequence;
import javax.sound.midi.ShortMessage;
import javax.sound.midi.Track;

/**
 * Prints a line for each MIDI file, as javax.sound.midi hears it: its length in milliseconds, its
 * number of notes, and a digest of when each note starts and ends and how its channel is set.
 */
public final class Notes {
    private static final int[] AUDIBLE_CONTROLLERS = {1, 7, 10, 11, 64};

    public static void main(String[] paths) throws Exception {
        for (String path : paths) {
            Sequence sequence = MidiSystem.getSequence(new File(path));
            List<String> edges = edges(sequence);
            long notes = edges.stream().filter(edge -> edge.startsWith("on")).count();
            System.out.println(Math.round(sequence.getMicrosecondLength() / 1000.0) + " " + notes
                    + " " + edges.stream().sorted().toList().hashCode());
        }
    }

    private static List<String> edges(Sequence sequence) {
        List<MidiEvent> events = new ArrayList<>();
        for (Track track : sequence.getTracks()) {
            for (int i = 0; i < track.size(); i++) {
                events.add(track.get(i));
            }
        }
        events.sort(Comparator.comparingLong(MidiEvent::getTick));
        List<String> edges = new ArrayList<>();
        int[][] sounding = new int[16][128];
        int[][] controllers = new int[16][128];
        int[] programs = new int[16];
        int[] bends = new int[16];
        long tempo = 500000;
        long tick = 0;
        long time = 0; // in microseconds times the resolution, so that it is exact
        for (MidiEvent event : events) {
            time += (event.getTick() - tick) * tempo;
            tick = event.getTick();
            if (event.getMessage() instanceof MetaMessage meta && meta.getType() == 0x51) {
                tempo = new java.math.BigInteger(1, meta.getData()).longValue();
            }
            if (!(event.getMessage() instanceof ShortMessage message)) {
                continue;
            }
            int channel = message.getChannel();
            int first = message.getData1();
            int command = message.getCommand();
            String note = time / sequence.getResolution() + " " + channel + " " + first;
            if (command == ShortMessage.NOTE_ON && message.getData2() > 0) {
                sounding[channel][first]++;
                note += " " + message.getData2() + " " + programs[channel] + " " + bends[channel];
                for (int controller : AUDIBLE_CONTROLLERS) {
                    note += " " + controllers[channel][controller];
                }
                edges.add("on " + note);
            } else if (command <= ShortMessage.NOTE_ON && sounding[channel][first] > 0) {
                sounding[channel][first]--;
                edges.add("off " + note);
            } else if (command == ShortMessage.CONTROL_CHANGE) {
                controllers[channel][first] = message.getData2();
            } else if (command == ShortMessage.PROGRAM_CHANGE) {
                programs[channel] = first;
            } else if (command == ShortMessage.PITCH_BEND) {
                bends[channel] = message.getData2() << 7 | first;
            }
        }
        return edges;
    }
}
