package com.vodafone.v10.system.device;

import softkey.host.Trace;

public class DeviceControl {
    public static DeviceControl getDefaultDeviceControl() {
        Trace.call("DeviceControl.getDefaultDeviceControl");
        return new DeviceControl();
    }

    public boolean setDeviceActive(int device, boolean active) {
        Trace.call("DeviceControl.setDeviceActive", device, active);
        return true;
    }
}
