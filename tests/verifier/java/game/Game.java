import javax.microedition.lcdui.Canvas;
import javax.microedition.lcdui.Graphics;
import javax.microedition.midlet.MIDlet;

public class Game extends MIDlet {
    private int score;

    class View extends Canvas implements Runnable {
        protected void paint(Graphics graphics) {
            graphics.fillRect(0, 0, score, score > 9 ? 2 : 1);
        }

        public void run() {
            for (int turn = 0; turn < 9; turn++) {
                score += Rules.play(turn, "level");
                repaint();
            }
        }
    }

    protected void startApp() {
        new Thread(new View()).start();
    }

    protected void pauseApp() {}

    protected void destroyApp(boolean unconditional) {}
}
