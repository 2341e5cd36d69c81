#include "daemon/store/packing.h"
#include "tests/unit/runner.h"

#include <stdlib.h>

TEST(trail_packs_to_the_same_bytes_everywhere)
{
    struct step steps[] = {
        { .ms = 5, .move = { 0, 2 } },
        { .ms = 305, .move = { 63, 63 } },
        { .ms = 305, .restart = true },
    };
    static const uint8_t expected[] = { 0x02, 0x05, 0x7f, 0xac, 0x02, 0x80, 0x00 };
    struct buffer packed = { 0 };
    packing_write(&packed, &(struct trail){ steps, COUNT(steps), COUNT(steps) });
    ck_assert_uint_eq(packed.length, sizeof expected);
    ck_assert_mem_eq(packed.data, expected, sizeof expected);
    buffer_free(&packed);
}

TEST(every_move_and_any_time_come_back)
{
    enum { MOVES = 128 };
    struct step steps[MOVES];
    for (unsigned i = 0; i < MOVES; i++) {
        const struct move disc = { (uint8_t)(i / 8), (uint8_t)(i % 8) };
        const struct move ring = { (uint8_t)(i - 64), (uint8_t)(i - 64) };
        steps[i] = (struct step){ .ms = i * i * i * 2654435761U, .move = i < 64 ? disc : ring };
    }
    struct buffer packed = { 0 };
    struct trail back = { 0 };
    packing_write(&packed, &(struct trail){ steps, MOVES, MOVES });
    ck_assert(packing_read((const uint8_t *)packed.data, packed.length, &back));
    ck_assert_uint_eq(back.count, MOVES);
    for (unsigned i = 0; i < MOVES; i++) {
        ck_assert_uint_eq(back.steps[i].ms, steps[i].ms);
        ck_assert_mem_eq(&back.steps[i].move, &steps[i].move, sizeof(struct move));
        ck_assert(!back.steps[i].restart);
    }
    free(back.steps);
    buffer_free(&packed);
}

TEST(bytes_that_are_no_trail_are_refused)
{
    struct trail trail = { 0 };
    ck_assert(!packing_read((const uint8_t *)"\x02", 1, &trail));
    ck_assert(!packing_read((const uint8_t *)"\x02\x81", 2, &trail));
    ck_assert(!packing_read((const uint8_t *)"\x81\x01", 2, &trail));
    ck_assert(!packing_read((const uint8_t *)"\x02\x81\x81\x81\x81\x81\x01", 7, &trail));
    ck_assert_ptr_null(trail.steps);
}

TEST(slips_and_skips_come_back_as_they_were)
{
    struct step steps[] = { { .ms = 5, .move = { 7, 0 }, .slip = true },
                            { .ms = 9, .restart = true },
                            { .ms = 9, .slip = true },
                            { .ms = 300, .move = { 0, 3 } } };
    struct buffer packed = { 0 };
    struct trail read = { 0 };
    packing_write(&packed, &(struct trail){ .steps = steps, .count = COUNT(steps) });
    ck_assert(packing_read((const uint8_t *)packed.data, packed.length, &read));
    ck_assert_uint_eq(read.count, COUNT(steps));
    for (size_t i = 0; i < COUNT(steps); i++) {
        const struct step step = read.steps[i];
        ck_assert(step.ms == steps[i].ms && step.slip == steps[i].slip &&
                  step.restart == steps[i].restart && step.move.from == steps[i].move.from &&
                  step.move.to == steps[i].move.to);
    }
    trail_free(&read);
    buffer_free(&packed);
}
