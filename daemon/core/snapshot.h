/* Rooms across a restart. The clocks stand still while the server is down. */
#ifndef RR_SNAPSHOT_H
#define RR_SNAPSHOT_H

struct core;

/* Each submits one job. */
void snapshot_save(struct core *core);
void snapshot_restore(struct core *core);
#endif
