/* Trails as stored: two or three bytes a step, the same on every machine.
 *
 * A step is one byte, then the milliseconds since the step before in LEB128. The byte is 00fffttt
 * for a move from peg f to peg t, 01pppppp for one that names only its piece p, 10000000 for a
 * restart, or 11fffttt for a slip. */
#ifndef RR_PACKING_H
#define RR_PACKING_H
#include "daemon/core/records/game_jobs.h"
#include "daemon/store/sql.h"

/* Appends; check out->failed. */
void packing_write(struct buffer *out, const struct trail *trail);
/* Fills an empty trail. False, leaving it empty, on bytes that are no trail or without memory. */
bool packing_read(const uint8_t *bytes, size_t length, struct trail *trail);
/* The trail as a statement's value. It borrows `packed`, which the caller frees. */
struct value packing_value(struct store *store, const struct trail *trail, struct buffer *packed);
#endif
