#include "daemon/core/records/run.h"

#include "protocol/engine/code.h"

#include <stdlib.h>
#include <string.h>

void run_free_all(struct run *runs, size_t count)
{
    for (size_t i = 0; runs != NULL && i < count; i++)
        trail_free(&runs[i].trail);
    free(runs);
}

bool run_is_of(const struct run *run, const char *code)
{
    char one[PUZZLE_CODE_SIZE];
    char other[PUZZLE_CODE_SIZE];
    return strcmp(code_key(run->code, one), code_key(code, other)) == 0;
}
