/* The PROXY header: however the bytes are split, the first verdict is the last, and a whole header
 * is decided by its own bytes alone. */
#include "protocol/wire/proxy_header.h"
#include "tests/fuzz/fuzz.h"

/* From a copy of just that size, so that a sanitizer sees any read past it. */
static enum proxy_verdict read_first(const uint8_t *data, size_t size, struct proxy_header *header)
{
    uint8_t *const copy = malloc(size);
    REQUIRE(copy != NULL);
    const enum proxy_verdict verdict = proxy_header_read(memcpy(copy, data, size), size, header);
    free(copy);
    return verdict;
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    struct proxy_header whole;
    struct proxy_header early;
    if (size == 0)
        return 0;
    const enum proxy_verdict last = read_first(data, size, &whole);
    REQUIRE(last != PROXY_PARTIAL || size < PROXY_HEADER_BYTES);
    for (size_t length = 1; length <= size; length++) {
        const enum proxy_verdict first = read_first(data, length, &early);
        if (first == PROXY_PARTIAL)
            continue;
        REQUIRE(first == last);
        REQUIRE(first == PROXY_BAD ||
                (early.length == length && whole.length == length &&
                 early.relayed == whole.relayed &&
                 memcmp(early.source, whole.source, sizeof whole.source) == 0));
        break;
    }
    return 0;
}
