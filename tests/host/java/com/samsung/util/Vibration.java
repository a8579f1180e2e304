package com.samsung.util;

import softkey.host.Trace;

public class Vibration {
    public static void start(int duration, int strength) {
        Trace.call("Vibration.start", duration, strength);
    }

    public static void stop() {
        Trace.call("Vibration.stop");
    }
}
