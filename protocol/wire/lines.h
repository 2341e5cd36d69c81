/* Keys into lines of bounded length, edited as a terminal would have edited them. */
#ifndef RR_LINES_H
#define RR_LINES_H
#include "protocol/wire/editor.h"

/* All zeros to begin with; editor_free() on its editor releases it. */
struct lines {
    struct editor editor;
    struct key_decoder keys; /* feed bytes here, and the keys to lines_key() */
    bool too_long;
    bool no_memory;
    bool has_junk; /* a control character that no terminal would have sent */
    bool echoed;   /* the typist sees each edit, so every editing key may work */
};

enum line_event {
    LINE_NOTHING,
    LINE_EDITED,
    LINE_CANCELLED, /* the line has been emptied */
    LINE_ENDED,     /* ask for the verdict, then call lines_next() */
};

enum line_verdict { LINE_GOOD, LINE_TOO_LONG, LINE_NO_MEMORY, LINE_BAD_TEXT };

/* `limit` is in bytes, without the line's end. Unless the line is echoed, a control character that
 * no terminal uses for editing becomes U+FFFD: junk can neither vanish nor pass for a command. */
enum line_event lines_key(struct lines *lines, const struct key *key, size_t limit);
/* The quick way for most input: takes the printable text that `bytes` begins with, just as the
 * decoder and lines_key() would, and returns how much that was. It may take none. */
size_t lines_take_text(struct lines *lines, const char *bytes, size_t length, size_t limit);
/* Whether anything has come since the last line. */
bool lines_begun(const struct lines *lines);
/* Whether the line so far is no person's typing, so that what follows on it cannot be trusted. */
bool lines_spoilt(const struct lines *lines);

enum line_verdict lines_verdict(const struct lines *lines);
/* Valid UTF-8 without control characters; of a line that is not good, only what was kept. */
const char *lines_text(const struct lines *lines);
void lines_next(struct lines *lines);
#endif
