package com.siemens.mp.game;

import softkey.host.Trace;

public class Light {
    public static void setLightOn() {
        Trace.call("Light.setLightOn");
    }
}
