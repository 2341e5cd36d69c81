/* Sessions on the real core, with a fake clock and no sockets. The store is out of reach. */
#ifndef RR_TESTS_RIG_H
#define RR_TESTS_RIG_H
#include "daemon/core/core.h"
#include "daemon/present/session/session.h"

enum { RIG_CALLERS = 4 };

struct caller {
    struct session session;
    struct buffer heard; /* all that was sent to it since it last listened */
    struct buffer last;  /* what it heard then */
    bool deaf;           /* takes no output */
    bool cut_off;        /* memory ran out, and its session was closed */
    bool stirred;
};

/* May be changed at any time. No countdown and no rate limit to begin with. */
extern struct settings rig_settings;
/* How far the clock that measures work moves each time that it is read. */
extern uint64_t rig_step_cost_us;

void rig_start(void);
void rig_stop(void);
/* Connected, and not yet welcomed. */
struct caller *rig_connect(void);
void rig_disconnect_last(void);
/* Frees the buffers that sessions share, so that the next use of each must allocate. */
void rig_drop_spares(void);
/* Runs until nothing is due at this moment. Aborts if that never comes. */
void rig_settle(void);
/* Moves the clock from deadline to deadline. */
void rig_advance(uint64_t ms);
/* One read. */
void rig_send(struct caller *caller, const void *bytes, size_t length);
/* Takes what the caller has heard; a NUL in it reads as `@`. Borrowed until the next call. */
const char *rig_listen(struct caller *caller);
#endif
