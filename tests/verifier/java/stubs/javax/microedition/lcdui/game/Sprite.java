package javax.microedition.lcdui.game;

public class Sprite {
    public void nextFrame() {}
}
