package com.nokia.mid.ui;

import softkey.host.Trace;

public class DeviceControl {
    public static void startVibra(int percent, long milliseconds) {
        Trace.call("DeviceControl.startVibra", percent, milliseconds);
    }

    public static void setLights(int light, int percent) {
        Trace.call("DeviceControl.setLights", light, percent);
    }
}
