package com.nokia.mid.ui;

import java.awt.Rectangle;
import javax.microedition.lcdui.Graphics;

public class DirectUtils {
    public static DirectGraphics getDirectGraphics(Graphics graphics) {
        return (image, x, y, anchor, manipulation) -> {
            int transform = ((manipulation & DirectGraphics.FLIP_HORIZONTAL) != 0 ? 2 : 0)
                    + ((manipulation & DirectGraphics.FLIP_VERTICAL) != 0 ? 1 : 0);
            Rectangle whole = new Rectangle(image.getWidth(), image.getHeight());
            graphics.hostDraw(image, whole, transform, x, y, anchor);
        };
    }
}
