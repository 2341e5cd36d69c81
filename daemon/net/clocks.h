/* The system's clocks. The monotonic and the wall clock are the two that the core runs on. */
#ifndef RR_NET_CLOCKS_H
#define RR_NET_CLOCKS_H
#include <stdint.h>

uint64_t clocks_monotonic_us(void);
uint64_t clocks_monotonic_ms(void);
int64_t clocks_wall_ms(void);
#endif
