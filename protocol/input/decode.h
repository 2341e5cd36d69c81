/* A text file's bytes as lines of UTF-8, however it was saved: with or without a byte-order mark,
 * in UTF-16 or UTF-32, with LF, CRLF or CR. Holds one line at a time. */
#ifndef RR_DECODE_H
#define RR_DECODE_H
#include "protocol/base/problem.h"

struct decoder;

/* Fills `bytes` and returns how many it gave: 0 at the end, or on an error that the source
 * remembers for its owner. */
typedef size_t decode_source(void *context, char *bytes, size_t size);

/* Both read the first bytes at once, and return NULL, with errno set, on failure. `max_line` is in
 * bytes of UTF-8. */
struct decoder *decoder_new(decode_source *source, void *context, size_t max_line);
/* Borrows `bytes`. */
struct decoder *decoder_of_bytes(const void *bytes, size_t length, size_t max_line);
/* Accepts NULL. */
void decoder_free(struct decoder *decoder);

enum decoded {
    DECODED_LINE,
    DECODED_END,
    DECODED_BAD, /* too long, or no text: see the problem. The lines after it can still be read. */
};

/* `*line` has no ending and is borrowed until the next call. After DECODED_BAD it holds the
 * line's first bytes: enough to tell a comment, but not safe to show. */
enum decoded decoder_next(struct decoder *decoder, const char **line, struct problem *why);
/* Of the line last returned, from 1. */
uint64_t decoder_line_number(const struct decoder *decoder);
#endif
