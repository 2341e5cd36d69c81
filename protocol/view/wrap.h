/* Fitting UTF-8 text to a terminal's columns. */
#ifndef RR_WRAP_H
#define RR_WRAP_H
#include "protocol/base/buffer.h"

/* How many bytes of `text` make its first line of at most `width` columns: up to a newline, else
 * the last space that fits, else the middle of a word too long for any line. `*rest` is where the
 * next line begins, and always moves on unless the text is empty. */
size_t wrap_line(const char *text, size_t width, const char **rest);
/* Appends `text` as lines of at most `width` columns, each ended by a newline. The first goes on
 * from whatever `out` holds of an unfinished line; the others begin with `indent` spaces. */
void wrap_add(struct buffer *out, const char *text, size_t width, size_t indent);
/* The columns taken by the unfinished line at the end of `out`. */
size_t wrap_column(const struct buffer *out);
/* Adds spaces until that line reaches `column`. */
void wrap_pad(struct buffer *out, size_t column);
/* Ends that line, without its trailing spaces. */
void wrap_end(struct buffer *out);
#endif
