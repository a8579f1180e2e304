package com.vodafone.v10.sound;

import softkey.host.Trace;

public class Sound {
    public Sound(byte[] bytes) {
        Trace.call("Sound.new", (Object) bytes);
    }
}
