package com.siemens.mp.game;

import softkey.host.Trace;

public class MelodyComposer {
    public MelodyComposer() {
        Trace.call("MelodyComposer.new");
    }

    public void setBPM(int beatsAMinute) {
        Trace.call("MelodyComposer.setBPM", beatsAMinute);
    }

    public void appendNote(int note, int length) {
        Trace.call("MelodyComposer.appendNote", note, length);
    }

    public Melody getMelody() {
        Trace.call("MelodyComposer.getMelody");
        return new Melody();
    }
}
