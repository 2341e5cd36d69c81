/* Words, signs and large letters on the grid, in the player's language and style. */
#ifndef RR_SCREEN_PAINT_H
#define RR_SCREEN_PAINT_H
#include "daemon/present/screen/frame.h"
#include "daemon/present/screen/rect.h"

/* The Unicode form, or the ASCII one for a player who asked for that. */
#define SIGN(frame, unicode, plain) ((frame)->ascii ? (uint32_t)(plain) : (uint32_t)(unicode))
#define SIGNS(frame, unicode, plain) ((frame)->ascii ? (plain) : (unicode))

enum { COUNT_TEXT_SIZE = 24, LETTER_ROWS = 5 };

/* The phrase, translated and filled in. Both last until the next call of either. */
const char *paint_phrase(const struct frame *frame, const char *english, struct fields fields);
const char *paint_pattern(const struct frame *frame, const char *pattern, struct fields fields);
/* The number, or as 1.8e19 if it is wider than `columns`. Returns a place in `out`. */
const char *paint_count(uint64_t number, int columns, char out[COUNT_TEXT_SIZE]);
/* Minutes and seconds. Returns `out`. */
const char *paint_clock(uint64_t ms, char out[COUNT_TEXT_SIZE]);
/* A colour for each of a run of things. */
unsigned paint_rainbow(size_t index);
/* How the label of a peg or a ring is picked out: as the hint, or under the cursor. */
unsigned paint_label_pen(const struct frame *frame, int place, unsigned pen);

/* These draw on the area's first row, if it has one. */
void paint_centred(const struct frame *frame, struct rect area, unsigned pen, const char *text);
void paint_right(const struct frame *frame, struct rect area, unsigned pen, const char *text);
void paint_rule(const struct frame *frame, struct rect area, const char *title);
void paint_stars(const struct frame *frame, int x, int y, int pitch, unsigned earned);

int paint_height(const char *text, int width);
/* Wraps the text, leaving out its first `skip` lines and those that the area cannot hold. */
void paint_wrapped(const struct frame *frame, struct rect area, int skip, unsigned pen,
                   const char *text);
/* Wraps and centres the text, and takes its rows off the area. */
void paint_paragraph(const struct frame *frame, struct rect *area, unsigned pen, const char *text);

/* Draws the '#' of a picture's rows as square dots, two to a cell, in Unicode. `rows` ends with
 * NULL. */
void paint_dots(const struct frame *frame, int x, int y, unsigned pen, const char *const *rows);
/* Large digits and the letters of the game's name, centred. At scale 0 they take three rows, and
 * LETTER_ROWS times the scale above that. PEN_PLAIN gives each a colour of its own. */
void paint_large(const struct frame *frame, struct rect area, int scale, unsigned pen,
                 const char *text);

/* Makes the area clickable, until the next whole frame. */
void paint_hit(const struct frame *frame, struct rect area, enum hit_kind kind, uint32_t value);
/* Asks for the part to be drawn again, no later than `when`. */
void paint_again(const struct frame *frame, enum part part, uint64_t when);
#endif
