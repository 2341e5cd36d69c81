/* Who holds what. A rate bounds a connection, but connections are free, so whatever outlasts one is
 * charged here to the address that it came from. No address may hold more than its share. */
#ifndef RR_LEDGER_H
#define RR_LEDGER_H
#include "daemon/core/base/throttle.h"
#include "daemon/core/base/timer.h"
#include "daemon/core/records/job.h"
#include "protocol/wire/range.h"

enum { MEGABYTE = 1024 * 1024 };

enum holding {
    HELD_CONNECTIONS,
    HELD_KEPT_SEATS,
    HELD_BOTS,
    HELD_CUPS,
    HELD_TABLE_BYTES,   /* of large search tables that are in play or being built */
    HELD_SEARCHES,      /* those being built */
    HELD_UNSAVED_BYTES, /* of results that wait for the store to recover */
    HELD_JOB_BYTES,
    HELD_JOBS, /* one for each queue, from here on */
    HOLDING_COUNT = HELD_JOBS + QUEUE_COUNT,
};

/* One IPv4 address or IPv6 /64. It is freed a little after it has come to hold nothing. */
struct holder {
    struct core *core;
    struct range range;
    uint64_t held[HOLDING_COUNT];
    /* pace.c: until when its two allowances of the loop's time are used up, in microseconds. */
    uint64_t loop_long, loop_short;
    struct job_line lines[QUEUE_COUNT];
    struct timer lapse;
    struct index_entry entry;
};

struct ledger {
    struct index holders;
    struct holder server; /* has no share: the server's own jobs, and seats restored at a start */
    uint64_t total[HOLDING_COUNT];
    struct throttle stored; /* storage.c: the day's bytes, by address and by account */
    bool database_full;
};

/* False when memory runs out. */
bool ledger_start(struct core *core);
void ledger_free(struct core *core);

/* Finds or adds the address. NULL when memory runs out. */
struct holder *ledger_holder(struct core *core, const uint8_t address[ADDRESS_BYTES]);
void ledger_charge(struct holder *holder, enum holding holding, uint64_t amount);
void ledger_release(struct holder *holder, enum holding holding, uint64_t amount);

/* What the holder may have of something whose usual share is that. Shares grow with
 * limits.connections_per_address past its default. UINT64_MAX if either is 0, which lifts it. */
uint64_t ledger_share(const struct holder *holder, uint64_t usual);
/* Whether `amount` more is within that share. A holder who has none may always have some. */
bool ledger_allows(const struct holder *holder, enum holding holding, uint64_t amount,
                   uint64_t usual);
#endif
