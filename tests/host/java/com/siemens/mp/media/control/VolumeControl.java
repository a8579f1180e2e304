package com.siemens.mp.media.control;

import com.siemens.mp.media.Control;

public interface VolumeControl extends Control {
    int setLevel(int level);
}
