/* For families in which any piece may be in any place, and that is all there is to a position.
 * These fit the members of rules.h that have their names. Private to this folder. */
#ifndef RR_PLACES_H
#define RR_PLACES_H
#include "protocol/engine/rules.h"

bool places_resize(struct shape *shape, size_t size, struct problem *why);
struct position places_draw(const struct shape *shape, struct stream *stream);

/* A character for each piece, counting up from `first`. `advice` refuses any other character, and
 * may use {other} for the last peg's letter. */
bool places_read(const struct shape *shape, const char *text, char first, const char *advice,
                 struct position *position, struct problem *why);
void places_write(const struct shape *shape, const struct position *position, char first,
                  char *out);

/* An index has one digit for each piece, in base `pegs`, the smallest piece lowest. */
uint64_t places_count(const struct shape *shape);
uint32_t places_index(const struct shape *shape, const struct position *position);
struct position places_position(const struct shape *shape, uint32_t index);
#endif
