#include "daemon/net/loop.h"

#include "daemon/net/clocks.h"

void loop_set_time(struct loop *loop)
{
    const uint64_t now_us = clocks_monotonic_us();
    if (loop->turn_began_us == 0)
        loop->turn_began_us = now_us;
    loop->host.now = now_us / 1000;
    if (loop->host.core != NULL)
        core_set_time(loop->host.core, loop->host.now, clocks_wall_ms());
}
