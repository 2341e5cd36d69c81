#include "daemon/present/session/spare.h"

#include <stdlib.h>

enum { LARGEST_SPARE = 2048, ALL_SPARE_BYTES = 2 << 20 };

/* Written over the start of the memory that it describes. */
struct spare {
    struct spare *next;
    size_t capacity;
};

struct buffer *spare_lend(struct session_host *host, struct buffer *buffer)
{
    struct spare *const spare = host->spares;
    if (buffer->data != NULL || buffer->failed || spare == NULL)
        return buffer;
    host->spares = spare->next;
    host->spare_bytes -= spare->capacity;
    *buffer = (struct buffer){ .data = (char *)spare, .capacity = spare->capacity };
    buffer->data[0] = '\0';
    return buffer;
}

void spare_return(struct session_host *host, struct buffer *buffer)
{
    if (buffer->capacity < sizeof(struct spare) || buffer->capacity > LARGEST_SPARE ||
        host->spare_bytes >= ALL_SPARE_BYTES) {
        buffer_free(buffer);
        return;
    }
    struct spare *const spare = (void *)buffer->data;
    *spare = (struct spare){ .next = host->spares, .capacity = buffer->capacity };
    host->spares = spare;
    host->spare_bytes += spare->capacity;
    *buffer = (struct buffer){ 0 };
}

void spare_free_all(struct session_host *host)
{
    while (host->spares != NULL) {
        struct spare *const spare = host->spares;
        host->spares = spare->next;
        free(spare);
    }
    host->spare_bytes = 0;
}
