package javax.microedition.lcdui;

public abstract class Canvas {
    protected abstract void paint(Graphics graphics);
    public final void repaint() {}
    public void setFullScreenMode(boolean full) {}
}
