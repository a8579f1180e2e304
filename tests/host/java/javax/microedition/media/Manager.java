package javax.microedition.media;

import java.io.IOException;
import java.io.InputStream;
import javax.microedition.media.control.ToneControl;
import javax.microedition.media.control.VolumeControl;
import softkey.host.MediaPlayer;

public class Manager {
    private static class Voice extends MediaPlayer implements Player, VolumeControl, ToneControl {
        Voice(InputStream stream, String type) throws IOException {
            super(stream, type);
        }

        Voice(String locator) {
            super(locator);
        }

        @Override
        public Control getControl(String name) {
            traceGetControl(name);
            return this;
        }
    }

    public static Player createPlayer(InputStream stream, String type) throws IOException {
        return new Voice(stream, type);
    }

    public static Player createPlayer(String locator) {
        return new Voice(locator);
    }
}
