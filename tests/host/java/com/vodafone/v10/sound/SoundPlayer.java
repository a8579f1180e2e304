package com.vodafone.v10.sound;

import softkey.host.Trace;

public class SoundPlayer {
    public static SoundPlayer getPlayer() {
        Trace.call("SoundPlayer.getPlayer");
        return new SoundPlayer();
    }

    public SoundTrack getTrack() {
        Trace.call("SoundPlayer.getTrack");
        return new SoundTrack();
    }
}
