package com.nokia.mid.ui;

import javax.microedition.lcdui.Canvas;
import javax.microedition.lcdui.Command;

public abstract class FullCanvas extends Canvas {
    @Override
    public void addCommand(Command command) {
        throw new IllegalStateException("a FullCanvas takes no Commands");
    }
}
