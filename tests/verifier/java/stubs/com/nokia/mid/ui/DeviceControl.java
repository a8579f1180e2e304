package com.nokia.mid.ui;

public class DeviceControl {
    public static void stopVibra() {}
}
