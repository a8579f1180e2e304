// The grids are flat arrays, which is smaller and quicker than arrays of rows.
public final class C {
    private static final int WIDTH = 40, HEIGHT = 30, CELLS = WIDTH * HEIGHT;
    private static final int LEVELS = 150, FAR = 9999;

    private static final byte[] stepX = {1, 0, -1, 0}, stepY = {0, 1, 0, -1};
    private static final byte[] walls = new byte[CELLS], grown = new byte[CELLS];
    private static final short[] distances = new short[CELLS];
    private static final byte[] queueX = new byte[CELLS], queueY = new byte[CELLS];
    private static int state = (int) 2463534242L;

    private static int nextRandom() {
        int bits = state;
        bits ^= bits << 13;
        bits ^= bits >>> 17;
        return state = bits ^ bits << 5;
    }

    private static boolean isInside(int x, int y) {
        return x > 0 && x < WIDTH - 1 && y > 0 && y < HEIGHT - 1;
    }

    private static int countWalls(int x, int y) {
        int count = 0;
        for (int dy = -1; dy <= 1; dy++) {
            int middle = (y + dy) * WIDTH + x;
            for (int dx = -1; dx <= 1; dx++) {
                count += walls[middle + dx];
            }
        }
        return count;
    }

    private static void dig() {
        for (int y = 0; y < HEIGHT; y++) {
            for (int x = 0; x < WIDTH; x++) {
                walls[y * WIDTH + x] = (byte) ((nextRandom() & 127) < 54 ? 1 : 0);
            }
        }
        for (int pass = 0; pass < 3; pass++) {
            for (int y = 0; y < HEIGHT; y++) {
                for (int x = 0; x < WIDTH; x++) {
                    grown[y * WIDTH + x] = (byte) (!isInside(x, y) || countWalls(x, y) >= 5 ? 1 : 0);
                }
            }
            System.arraycopy(grown, 0, walls, 0, CELLS);
        }
    }

    private static int flood(int x, int y) {
        for (int row = 0; row < CELLS; row += WIDTH) {
            for (int column = 0; column < WIDTH; column++) {
                distances[row + column] = FAR;
            }
        }
        int head = 0, tail = 1, furthest = 0;
        distances[y * WIDTH + x] = 0;
        queueX[0] = (byte) x;
        queueY[0] = (byte) y;
        while (head < tail) {
            x = queueX[head];
            y = queueY[head++];
            furthest = distances[y * WIDTH + x];
            for (int i = 0; i < 4; i++) {
                int nextX = x + stepX[i], nextY = y + stepY[i];
                int cell = nextY * WIDTH + nextX;
                if (walls[cell] == 0 && distances[cell] == FAR) {
                    distances[cell] = (short) (furthest + 1);
                    queueX[tail] = (byte) nextX;
                    queueY[tail++] = (byte) nextY;
                }
            }
        }
        return furthest;
    }

    private static void print(int number) {
        if (number >= 10) {
            print(number / 10);
        }
        System.out.write('0' + number % 10);
    }

    public static void main(String[] arguments) {
        int total = 0;
        for (int level = 0; level < LEVELS; level++) {
            dig();
            for (int monster = 0; monster < 12; monster++) {
                int x = (nextRandom() >>> 8) % WIDTH;
                int y = (nextRandom() >>> 8) % HEIGHT;
                if (isInside(x, y) && walls[y * WIDTH + x] == 0) {
                    total += flood(x, y);
                }
            }
        }
        print(total);
        System.out.write('\n');
        System.out.flush();
        System.exit(0);
    }
}
