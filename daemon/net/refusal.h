/* Why a newcomer is turned away, and what it is told. */
#ifndef RR_NET_REFUSAL_H
#define RR_NET_REFUSAL_H
#include "daemon/net/loop.h"

enum refusal {
    REFUSAL_NONE,
    REFUSAL_CONNECTIONS,
    REFUSAL_PER_ADDRESS,
    REFUSAL_NOT_A_PROXY,
    REFUSAL_NOT_THE_DOOR,
    REFUSAL_NO_HEADER,
    REFUSAL_RESOURCES,
    REFUSAL_TLS_ONLY, /* this and those below are the caller's own mistake, and are not logged */
    REFUSAL_NOT_TLS,
    REFUSAL_HANDSHAKE_TIME,
};

/* Opens a session that only says why, and counts and logs the refusal. */
void refusal_say(struct loop *loop, struct session *session, const struct peer *peer,
                 enum refusal refusal);
#endif
