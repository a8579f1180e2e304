package com.samsung.util;

import softkey.host.Trace;

public class AudioClip {
    public AudioClip(int type, byte[] bytes, int offset, int length) {
        Trace.call("AudioClip.new", type, bytes, offset, length);
    }

    public void play(int count, int volume) {
        Trace.call("AudioClip.play", count, volume);
    }

    public void stop() {
        Trace.call("AudioClip.stop");
    }
}
