package javax.microedition.midlet;

import softkey.host.Host;

/** Here and in the other API classes, methods named host... are how the host calls the game. */
public abstract class MIDlet {
    protected abstract void startApp();

    protected abstract void pauseApp();

    protected abstract void destroyApp(boolean unconditional);

    public final void notifyDestroyed() {
        Host.trace.line("destroyed");
    }

    public final void hostStart() {
        startApp();
    }

    public final void hostPause() {
        pauseApp();
    }

    public final void hostDestroy() {
        destroyApp(true);
    }
}
