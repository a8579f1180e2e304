#include "core/fixed.h"

#include <stdint.h>

Fixed fixed_multiply(Fixed left, Fixed right) {
    return (Fixed)((int64_t)left * right >> FIXED_BITS);
}

Fixed fixed_divide(Fixed dividend, Fixed divisor) {
    return (Fixed)((int64_t)dividend * FIXED_ONE / divisor);
}

// An odd polynomial of the fifth degree, fitted over a quarter turn. Its coefficients sum to
// FIXED_ONE, which makes it exact at both ends.
Fixed fixed_sine(int angle) {
    int x = angle & (FIXED_TURN / 2 - 1);
    if (x > FIXED_QUARTER) {
        x = FIXED_TURN / 2 - x;
    }
    int square = x * x >> 1;
    Fixed sine = (102907 - ((42055 - (4684 * square >> 15)) * square >> 15)) * x >> 8;
    return angle & FIXED_TURN / 2 ? -sine : sine;
}

Fixed fixed_cosine(int angle) {
    return fixed_sine(angle + FIXED_QUARTER);
}

// Returns the arctangent of a slope from 0 to 1: a straight line, bent by a cubic.
static int fixed_octant_angle(int rise, int run) {
    int slope = rise ? fixed_divide(rise, run) >> 6 : 0; // in 1,024ths
    int bend = (1024 - slope) * (1276 + (slope * 346 >> 10)) >> 10;
    return (slope * (4096 + bend) + (1 << 14)) >> 15;
}

int fixed_angle(int x, int y) {
    int across = fixed_abs(x);
    int down = fixed_abs(y);
    int angle = down > across ? FIXED_QUARTER - fixed_octant_angle(across, down)
                              : fixed_octant_angle(down, across);
    if (x < 0) {
        angle = FIXED_TURN / 2 - angle;
    }
    return (y < 0 ? -angle : angle) & (FIXED_TURN - 1);
}

int fixed_length(int x, int y) {
    int64_t square = (int64_t)x * x + (int64_t)y * y;
    int root = 0;
    for (int bit = 1 << 30; bit != 0; bit >>= 1) {
        int64_t trial = root | bit;
        if (trial * trial <= square) {
            root |= bit;
        }
    }
    return root;
}

int fixed_abs(int value) {
    return value < 0 ? -value : value;
}

int fixed_min(int left, int right) {
    return left < right ? left : right;
}

int fixed_max(int left, int right) {
    return left > right ? left : right;
}

int fixed_sign(int value) {
    return fixed_clamp(value, -1, 1);
}

int fixed_clamp(int value, int least, int most) {
    if (value > most) {
        value = most;
    }
    return value < least ? least : value;
}

int fixed_approach(int value, int target, int step) {
    return fixed_clamp(target, value - step, value + step);
}

int fixed_wrap(int value, int count) {
    return (value % count + count) % count;
}
