// The plain loop that count.rs is measured against, with the same heaps and the same output.
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <time.h>

__attribute__((noinline)) static size_t count_winning(const uint64_t *heaps, size_t count) {
    uint64_t sum = 0;
    size_t winning = 0;
    for (size_t i = 0; i < count; i++) sum ^= heaps[i];
    for (size_t i = 0; i < count; i++) winning += (heaps[i] ^ sum) < heaps[i];
    return winning;
}

static double micros(void) {
    struct timespec now;
    clock_gettime(CLOCK_MONOTONIC, &now);
    return now.tv_sec * 1e6 + now.tv_nsec / 1e3;
}

int main(int argc, char **argv) {
    size_t count = argc > 1 ? strtoull(argv[1], NULL, 10) : 1000000;
    uint64_t *volatile heaps = malloc(count * sizeof(uint64_t));
    if (!heaps) return 1;
    for (size_t i = 0; i < count; i++) heaps[i] = (i + 1) * 0x9e3779b97f4a7c15;
    volatile size_t winning = 0;
    double best = 1e18;
    for (int run = 0; run < 50; run++) {
        double began = micros();
        winning = count_winning(heaps, count);
        double took = micros() - began;
        if (took < best) best = took;
    }
    printf("%zu %.0f\n", winning, best);
}
