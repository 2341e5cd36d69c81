#include "daemon/core/records/run.h"

#include <stdlib.h>

void run_free_all(struct run *runs, size_t count)
{
    for (size_t i = 0; runs != NULL && i < count; i++)
        trail_free(&runs[i].trail);
    free(runs);
}
