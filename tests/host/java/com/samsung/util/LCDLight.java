package com.samsung.util;

import softkey.host.Trace;

public class LCDLight {
    public static void on(int seconds) {
        Trace.call("LCDLight.on", seconds);
    }
}
