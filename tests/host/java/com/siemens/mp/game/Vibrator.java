package com.siemens.mp.game;

import softkey.host.Trace;

public class Vibrator {
    public static void triggerVibrator(int milliseconds) {
        Trace.call("Vibrator.triggerVibrator", milliseconds);
    }
}
