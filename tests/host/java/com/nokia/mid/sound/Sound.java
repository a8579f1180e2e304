package com.nokia.mid.sound;

import softkey.host.Trace;

public class Sound {
    public Sound(byte[] bytes, int format) {
        Trace.call("Sound.new", bytes, format);
    }

    public void setGain(int gain) {
        Trace.call("Sound.setGain", gain);
    }

    public void play(int count) {
        Trace.call("Sound.play", count);
    }

    public void stop() {
        Trace.call("Sound.stop");
    }

    public void release() {
        Trace.call("Sound.release");
    }
}
