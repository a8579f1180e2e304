package com.vodafone.v10.sound;

import softkey.host.Trace;

public class SoundTrack {
    public void setSound(Sound sound) {
        Trace.call("SoundTrack.setSound");
    }

    public void removeSound() {
        Trace.call("SoundTrack.removeSound");
    }

    public void setVolume(int volume) {
        Trace.call("SoundTrack.setVolume", volume);
    }

    public void play(int count) {
        Trace.call("SoundTrack.play", count);
    }

    public void stop() {
        Trace.call("SoundTrack.stop");
    }
}
