package com.nokia.mid.ui;

import javax.microedition.lcdui.Image;

public interface DirectGraphics {
    int FLIP_HORIZONTAL = 8192;
    int FLIP_VERTICAL = 16384;

    void drawImage(Image image, int x, int y, int anchor, int manipulation);
}
