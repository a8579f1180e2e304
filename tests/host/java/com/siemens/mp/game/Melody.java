package com.siemens.mp.game;

import softkey.host.Trace;

public class Melody {
    public void play() {
        Trace.call("Melody.play");
    }

    public static void stop() {
        Trace.call("Melody.stop");
    }
}
