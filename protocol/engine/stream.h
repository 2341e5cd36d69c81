/* Random numbers that depend on a code alone, and are the same on every machine. */
#ifndef RR_STREAM_H
#define RR_STREAM_H
#include "protocol/base/base.h"

enum { STREAM_BLOCK = 256, STREAM_SEED = 32 };

/* Each block ends with the seed of the next. */
struct stream {
    unsigned char bytes[STREAM_BLOCK + STREAM_SEED];
    size_t used;
};

void stream_open(struct stream *stream, const char *code);
/* `bound` is from 1 to 256. */
uint8_t stream_below(struct stream *stream, unsigned bound);
#endif
