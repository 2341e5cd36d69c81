#include "daemon/net/clocks.h"

#include <time.h>

static uint64_t read_us(clockid_t clock)
{
    struct timespec time = { 0 };
    (void)clock_gettime(clock, &time);
    return (uint64_t)time.tv_sec * 1000000 + (uint64_t)time.tv_nsec / 1000;
}

uint64_t clocks_monotonic_us(void)
{
    return read_us(CLOCK_MONOTONIC);
}

uint64_t clocks_monotonic_ms(void)
{
    return read_us(CLOCK_MONOTONIC) / 1000;
}

int64_t clocks_wall_ms(void)
{
    return (int64_t)(read_us(CLOCK_REALTIME) / 1000);
}
