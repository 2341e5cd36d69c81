#include "daemon/present/session/queue.h"

#include "daemon/present/session/spare.h"

#include <string.h>

enum { WORTH_MOVING = 16384 };

size_t queue_tidy(struct session_host *host, struct queue *queue)
{
    const size_t taken = queue->taken;
    const size_t left = queue_length(queue);
    if (queue->bytes.data == NULL || queue->bytes.failed)
        return 0;
    if (left == 0) {
        spare_return(host, &queue->bytes);
    } else if (taken >= WORTH_MOVING && taken >= left) {
        memmove(queue->bytes.data, queue->bytes.data + taken, left + 1);
        queue->bytes.length = left;
    } else {
        return 0;
    }
    queue->taken = 0;
    return taken;
}

void queue_empty(struct session_host *host, struct queue *queue)
{
    spare_return(host, &queue->bytes);
    queue->taken = 0;
}
