#include "daemon/store/packing.h"

#include <stdlib.h>

enum {
    PEG_BITS = 3,
    PEG_MASK = 0x07,
    PIECE_TAG = 0x40,
    PIECE_MASK = 0x3f,
    RESTART_TAG = 0x80,
    SLIP_TAG = 0xc0,
    DIGIT_BITS = 7,
    DIGIT_MASK = 0x7f,
    MORE_DIGITS = 0x80,
    MOST_DIGITS = 5,
};

static uint8_t step_tag(const struct step *step)
{
    if (step->restart)
        return RESTART_TAG;
    if (step->move.from == step->move.to && !step->slip)
        return PIECE_TAG | (step->move.from & PIECE_MASK);
    return (uint8_t)((step->slip ? SLIP_TAG : 0) | (step->move.from & PEG_MASK) << PEG_BITS |
                     (step->move.to & PEG_MASK));
}

void packing_write(struct buffer *out, const struct trail *trail)
{
    uint32_t before = 0;
    for (uint32_t i = 0; i < trail->count; i++) {
        uint8_t bytes[1 + MOST_DIGITS] = { step_tag(&trail->steps[i]) };
        size_t length = 1;
        uint32_t gap = trail->steps[i].ms - before;
        for (; gap > DIGIT_MASK; gap >>= DIGIT_BITS)
            bytes[length++] = (uint8_t)(gap | MORE_DIGITS);
        bytes[length++] = (uint8_t)gap;
        buffer_add(out, bytes, length);
        before = trail->steps[i].ms;
    }
}

/* Reads the step after `*step` into it. Returns the bytes used, or 0 if they are no step. */
static size_t read_step(const uint8_t *bytes, size_t length, struct step *step)
{
    const uint8_t tag = bytes[0];
    if (tag > RESTART_TAG && tag < SLIP_TAG)
        return 0;
    step->restart = tag == RESTART_TAG;
    step->slip = tag >= SLIP_TAG;
    if ((tag & PIECE_TAG) && !step->slip)
        step->move = (struct move){ tag & PIECE_MASK, tag & PIECE_MASK };
    else
        step->move = (struct move){ (tag >> PEG_BITS) & PEG_MASK, tag & PEG_MASK };
    for (size_t at = 1; at < length && at <= MOST_DIGITS; at++) {
        step->ms += (uint32_t)(bytes[at] & DIGIT_MASK) << (DIGIT_BITS * (at - 1));
        if (!(bytes[at] & MORE_DIGITS))
            return at + 1;
    }
    return 0;
}

/* Checks and counts the steps, and writes them too unless `steps` is NULL. */
static bool read_steps(const uint8_t *bytes, size_t length, struct step *steps, uint32_t *count)
{
    struct step step = { 0 };
    *count = 0;
    for (size_t at = 0; at < length; ++*count) {
        const size_t used = read_step(bytes + at, length - at, &step);
        if (used == 0)
            return false;
        if (steps != NULL)
            steps[*count] = step;
        at += used;
    }
    return true;
}

bool packing_read(const uint8_t *bytes, size_t length, struct trail *trail)
{
    uint32_t count;
    if (!read_steps(bytes, length, NULL, &count))
        return false;
    if (count == 0)
        return true;
    trail->steps = malloc(count * sizeof *trail->steps);
    if (trail->steps == NULL)
        return false;
    trail->capacity = count;
    return read_steps(bytes, length, trail->steps, &trail->count);
}

struct value packing_value(struct store *store, const struct trail *trail, struct buffer *packed)
{
    packing_write(packed, trail);
    if (packed->failed)
        sql_fail(store, SQLITE_NOMEM, "out of memory");
    return BLOB(packed->data, packed->length);
}
