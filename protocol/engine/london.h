/* What the Tower of London's files share. Any ball may lie on any other, but each peg has a height,
 * so a position also holds the order on each peg. */
#ifndef RR_LONDON_H
#define RR_LONDON_H
#include "protocol/engine/puzzle.h"

/* Nine balls have too many positions to search, on any board that takes them. */
enum { LONDON_MAX_BALLS = 8 };

struct stream;

extern const struct notation london_notation;
extern const struct space london_space;

/* These fit the members of rules.h that have their names. */
struct position london_draw(const struct shape *shape, struct stream *stream);
bool london_read_variant(uint32_t heights, struct shape *shape, struct problem *why);
bool london_resize(struct shape *shape, size_t balls, struct problem *why);
bool london_read_position(const struct shape *shape, const char *text, struct position *position,
                          struct problem *why);
/* Its `count_pieces`. */
size_t london_count_balls(const char *text);
#endif
