/* Bytes that are added at one end and taken from the other. */
#ifndef RR_SESSION_QUEUE_H
#define RR_SESSION_QUEUE_H
#include "daemon/present/session/state.h"

static inline size_t queue_length(const struct queue *queue)
{
    return queue->bytes.length - queue->taken;
}

/* Lets go of what was taken, where that is worth it. Returns how far the rest moved. */
size_t queue_tidy(struct session_host *host, struct queue *queue);
/* Drops all that it holds. */
void queue_empty(struct session_host *host, struct queue *queue);
#endif
