/* A mode is how a session talks: what it makes of keys, and how it shows messages. */
#ifndef RR_SESSION_MODE_H
#define RR_SESSION_MODE_H
#include "daemon/present/session/state.h"

/* Only `show` is required. */
struct mode {
    /* Input is lines, so plain letters go straight into the session's editor. */
    bool by_lines;
    /* Sees bytes as they arrive, before they join the input. */
    void (*received)(struct session *session, const char *bytes, size_t length);
    /* True if a command ran. */
    bool (*key)(struct session *session, const struct key *key);
    /* The line in the editor is about to run. */
    void (*entered)(struct session *session);

    /* False if the message leaves nothing to send, now or later. */
    bool (*show)(struct session *session, const struct message *message);
    /* Follows `show` for every message but an event. */
    void (*replied)(struct session *session, enum message_id id);
    /* When `draw` next has something to add to the output, or NEVER. The two go together. */
    uint64_t (*draw_due)(const struct session *session);
    void (*draw)(struct session *session);
    /* The input has run out for good: adds whatever was being held back. */
    void (*catch_up)(struct session *session);

    /* Restores the terminal, frees what the mode holds, and goes back to text mode. */
    void (*leave)(struct session *session);
};

extern const struct mode text_mode;    /* lines for people; every session begins in it */
extern const struct mode asking_mode;  /* text, while telnet is asked for character mode */
extern const struct mode screen_mode;  /* the full screen */
extern const struct mode machine_mode; /* lines for programs; there is no way back */
#endif
