// One array for each field, as phone games had it: a second class would cost more than all of this.
public final class C {
    private static final int CAPACITY = 48, FIELD = 128 << 8, TICKS = 30000;
    private static final int FREE = 0, DRIFTER = 1, HUNTER = 2, BULLET = 3, SPARK = 4;

    private static final int[] placeX = new int[CAPACITY], placeY = new int[CAPACITY];
    private static final int[] speedX = new int[CAPACITY], speedY = new int[CAPACITY];
    private static final int[] lives = new int[CAPACITY], kinds = new int[CAPACITY];
    private static final boolean[] isHurt = new boolean[CAPACITY];
    private static int playerX = FIELD / 2, playerY = FIELD / 2;
    private static int score;
    private static int seed = 99;

    private static int randomBelow(int bound) {
        return ((seed = seed * 1664525 + 1013904223) >>> 8) % bound;
    }

    private static int distance(int a, int b) {
        return a > b ? a - b : b - a;
    }

    private static int spawn(int kind, int x, int y, int life) {
        for (int i = 0; i < CAPACITY; i++) {
            if (kinds[i] == FREE) {
                placeX[i] = x;
                placeY[i] = y;
                lives[i] = life;
                kinds[i] = kind;
                isHurt[i] = false;
                speedX[i] = randomBelow(513) - 256;
                speedY[i] = randomBelow(513) - 256;
                return i;
            }
        }
        return -1;
    }

    private static void shoot(int bullet) {
        int x = placeX[bullet], y = placeY[bullet];
        for (int i = 0; i < CAPACITY; i++) {
            int kind = kinds[i];
            if ((kind == DRIFTER || kind == HUNTER) && distance(x, placeX[i]) < 1500
                    && distance(y, placeY[i]) < 1500) {
                lives[i] -= 200;
                isHurt[i] = true;
                score += kind * 10;
                lives[bullet] = 0;
                spawn(SPARK, placeX[i], placeY[i], 6);
                return;
            }
        }
    }

    private static void update(int i) {
        switch (kinds[i]) {
        case FREE:
            return;
        case HUNTER:
            speedX[i] += placeX[i] < playerX ? 6 : -6;
            speedY[i] += placeY[i] < playerY ? 6 : -6;
            break;
        case BULLET:
            shoot(i);
            break;
        case SPARK:
            speedY[i] += 20;
            break;
        default:
            if (isHurt[i]) {
                kinds[i] = HUNTER;
            }
        }
        int place = placeX[i] += speedX[i];
        if (place < 0 || place >= FIELD) {
            speedX[i] = -speedX[i];
        }
        place = placeY[i] += speedY[i];
        if (place < 0 || place >= FIELD) {
            speedY[i] = -speedY[i];
        }
        if (--lives[i] <= 0) {
            kinds[i] = FREE;
        }
    }

    private static void print(int number) {
        if (number >= 10) {
            print(number / 10);
        }
        System.out.write('0' + number % 10);
    }

    public static void main(String[] arguments) {
        for (int tick = 0; tick < TICKS; tick++) {
            playerX = playerX + 173 & FIELD - 1;
            playerY = playerY + 91 & FIELD - 1;
            if (tick % 9 == 0) {
                spawn(DRIFTER + (tick & 1), randomBelow(FIELD), 0, 400);
            }
            int bullet;
            if (tick % 3 == 0 && (bullet = spawn(BULLET, playerX, playerY, 30)) >= 0) {
                speedX[bullet] <<= 2;
                speedY[bullet] <<= 2;
            }
            for (int i = 0; i < CAPACITY; i++) {
                update(i);
            }
        }
        print(score);
        System.out.write('\n');
        System.out.flush();
        System.exit(0);
    }
}
