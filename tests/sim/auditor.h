/* What must hold of the ledger, and of the promises that the core has made. */
#ifndef RR_TESTS_AUDITOR_H
#define RR_TESTS_AUDITOR_H
#include "tests/unit/core/world.h"

/* Players may lock this room and take it off the list, but must never undo either. */
#define AUDITED_ROOM "vault"

struct audit {
    uint64_t locks; /* acknowledged, in all */
    uint64_t marks;
};

extern struct audit audit;

/* Forgets the promises of an earlier world. */
void auditor_begin(void);
/* The wall clock has jumped, so the dailies of the marks so far may come and go. */
void auditor_forget_marks(void);
/* Notes each lock and each assisted mark that is acknowledged. */
void auditor_observe(const struct client *client, const struct message *message);
/* Each address is charged exactly what it has, and nothing that was acknowledged is lost. */
void auditor_check(const struct world *world);
/* With everybody long gone. */
void auditor_check_empty(const struct world *world);
#endif
