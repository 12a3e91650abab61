/* A candidate for `horizon parity --candidate`: the game's sine table, and box intersection.
 *
 *     cc -O2 -ffp-contract=off -o candidate examples/candidate.c -lm
 *     horizon parity geometry --candidate ./candidate
 *
 * It assumes a little-endian machine, as the fixtures are.
 */
#include <inttypes.h>
#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static const double ENTRIES_PER_RADIAN = 10430.378350470453;
static const double EPSILON = 1e-7;
static float sines[65536];

static void put_float(float value) {
    uint32_t bits;
    memcpy(&bits, &value, sizeof bits);
    printf(" %08" PRIx32, isnan(value) ? UINT32_C(0x7fc00000) : bits);
}

static void put_double(double value) {
    uint64_t bits;
    memcpy(&bits, &value, sizeof bits);
    printf(" %016" PRIx64, isnan(value) ? UINT64_C(0x7ff8000000000000) : bits);
}

/* Java's cast saturates and takes NaN to 0, where C's is undefined. */
static int64_t to_long(double x) {
    if (isnan(x)) return 0;
    if (fabs(x) >= 0x1p63) return x > 0 ? INT64_MAX : INT64_MIN;
    return (int64_t) x;
}

/* radians: double */
static void sincos_of(const double *in) {
    double entry = in[0] * ENTRIES_PER_RADIAN;
    fputs("sincos", stdout);
    put_float(sines[to_long(entry) & 65535]);
    put_float(sines[to_long(entry + 16384.0) & 65535]);
}

/* box: two corners in any order; start, end: vectors. The answer is where the segment enters. */
static void aabb_clip(const double *in) {
    const double *start = in + 6, *end = in + 9;
    double low[3], high[3], delta[3], nearest = 1.0;
    for (int a = 0; a < 3; a++) {
        int spoiled = isnan(in[a]) || isnan(in[a + 3]); /* C's fmin would drop the NaN */
        low[a] = spoiled ? NAN : fmin(in[a], in[a + 3]);
        high[a] = spoiled ? NAN : fmax(in[a], in[a + 3]);
        delta[a] = end[a] - start[a];
    }
    for (int a = 0; a < 3; a++) {
        if (!(fabs(delta[a]) > EPSILON)) continue;
        double t = ((delta[a] > 0 ? low[a] : high[a]) - start[a]) / delta[a];
        int enters = 0 < t && t < nearest;
        for (int b = 0; b < 3; b++) {
            double at = start[b] + t * delta[b];
            enters &= b == a || (low[b] - EPSILON < at && at < high[b] + EPSILON);
        }
        if (enters) nearest = t;
    }
    fputs(nearest < 1.0 ? "clip" : "clip none", stdout);
    for (int a = 0; a < 3 && nearest < 1.0; a++) put_double(start[a] + nearest * delta[a]);
}

int main(void) {
    char line[8192], operation[128];
    if (!fgets(line, sizeof line, stdin) || strncmp(line, "horizon 1 ", 10) != 0) {
        fputs("run me through `horizon parity --candidate`\n", stderr);
        return 2;
    }
    for (int i = 0; i < 65536; i++) sines[i] = (float) sin(i / ENTRIES_PER_RADIAN);
    puts("candidate 1 example geometry/sine_table geometry/sincos geometry/aabb_clip");
    fflush(stdout);

    long count;
    while (fgets(line, sizeof line, stdin) && sscanf(line, "%127s %ld", operation, &count) == 2) {
        void (*answer)(const double *) =
            strcmp(operation, "geometry/aabb_clip") == 0 ? aabb_clip : sincos_of;
        while (count-- > 0) {
            uint32_t size;
            double in[12];
            if (fread(&size, sizeof size, 1, stdin) != 1 || size > sizeof in) return 1;
            if (fread(in, 1, size, stdin) != size) return 1;
            answer(in);
            fputs(";\n", stdout);
        }
        fflush(stdout);
    }
    return 0;
}
