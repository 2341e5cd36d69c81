#include "protocol/engine/stream.h"

#include <sodium.h>
#include <string.h>

_Static_assert(STREAM_SEED == randombytes_SEEDBYTES, "the seed is libsodium's");

void stream_open(struct stream *stream, const char *code)
{
    crypto_generichash(stream->bytes + STREAM_BLOCK, STREAM_SEED, (const unsigned char *)code,
                       strlen(code), NULL, 0);
    stream->used = STREAM_BLOCK;
}

uint8_t stream_below(struct stream *stream, unsigned bound)
{
    for (;;) {
        if (stream->used == STREAM_BLOCK) {
            unsigned char seed[STREAM_SEED];
            memcpy(seed, stream->bytes + STREAM_BLOCK, sizeof seed);
            randombytes_buf_deterministic(stream->bytes, sizeof stream->bytes, seed);
            stream->used = 0;
        }
        const unsigned byte = stream->bytes[stream->used++];
        if (byte < 256 - 256 % bound)
            return (uint8_t)(byte % bound);
    }
}
