#include "daemon/core/records/rating.h"

#include <math.h>
#include <stdio.h>

enum { LEAST_DEVIATION = 60, VARIANCE_A_DAY = 36 };
static const double Q = M_LN10 / 400;

double rating_after_idling(double deviation, double days)
{
    return fmin(FIRST_DEVIATION, sqrt(deviation * deviation + VARIANCE_A_DAY * fmax(days, 0)));
}

static double score_against(const struct rated *own, const struct rated *rival)
{
    if (own->place == rival->place)
        return 0.5;
    return rival->place == 0 || (own->place != 0 && own->place < rival->place);
}

static bool are_compared(const struct rated *own, const struct rated *rival)
{
    return own != rival && (own->place != 0 || rival->place != 0) &&
           (!rival->suspect || score_against(own, rival) > 0.5);
}

void rating_update(struct rated *racers, size_t count)
{
    const double weight = 3.0 / (double)(count + 1);
    for (struct rated *own = racers; own < racers + count; own++) {
        double information = 0;
        double surprise = 0;
        for (const struct rated *rival = racers; rival < racers + count; rival++) {
            if (!are_compared(own, rival))
                continue;
            const double doubt = Q * rival->deviation / M_PI;
            const double trust = 1 / sqrt(1 + 3 * doubt * doubt);
            const double expected = 1 / (1 + exp(-Q * trust * (own->rating - rival->rating)));
            information += trust * trust * expected * (1 - expected);
            surprise += trust * (score_against(own, rival) - expected);
        }
        const double variance =
            1 / (1 / (own->deviation * own->deviation) + weight * Q * Q * information);
        own->change = Q * variance * weight * (own->suspect ? fmin(surprise, 0) : surprise);
        own->new_deviation = fmax(LEAST_DEVIATION, sqrt(variance));
    }
}

unsigned rating_whole(double value)
{
    return (unsigned)lround(fmax(value, 0));
}

const char *rating_change_text(int change, char out[CHANGE_TEXT_SIZE])
{
    (void)snprintf(out, CHANGE_TEXT_SIZE, "%d", change);
    return out;
}
