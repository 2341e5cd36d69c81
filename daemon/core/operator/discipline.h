/* Bans and mutes, by the operator or by a moderator. Orders answer as order.h describes. */
#ifndef RR_DISCIPLINE_H
#define RR_DISCIPLINE_H
#include "daemon/core/operator/order.h"
#include "daemon/core/records/account_jobs.h"

struct ruling {
    enum sanction_kind kind;
    /* An account's name, an address, a range such as 192.0.2.0/24, or the name of a guest who is
     * here, which stands for their address. */
    const char *target;
    bool on_address;    /* also on the address from which that account is connected */
    uint64_t seconds;   /* 0 for ever */
    const char *reason; /* may be empty */
};

/* Takes effect at once on those who are connected. */
void discipline_impose(struct core *core, const struct ruling *ruling, struct answer answer);
/* Tells who besides its target the ruling would fall on, and changes nothing. */
void discipline_foresee(struct core *core, const struct ruling *ruling, struct answer answer);
/* A name also stands for the addresses that were banned or muted for that player. */
void discipline_lift(struct core *core, enum sanction_kind kind, const char *target,
                     struct answer answer);
/* The bans and mutes in force. */
void discipline_list(struct core *core, struct answer answer);

/* For a moderator's command too. The first logs the sanction and adds it to the list, or returns
 * NULL if that is full; enforce_sanctions() is then due. The second undoes it, and enforces that.
 */
const struct sanction *discipline_enact(struct core *core, const struct sanction *sanction);
void discipline_repeal(struct core *core, const struct sanction *sanction, const char *by);
#endif
