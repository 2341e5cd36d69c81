/* Makes a backup directory from the daemon's snapshot of the database, and its keys. */
#ifndef RR_CTL_BACKUP_H
#define RR_CTL_BACKUP_H
#include "clients/ctl/call.h"

/* After call_locate(), which gave `data`. `path` is absolute, and must not exist. A failure leaves
 * nothing there. */
void backup_make(const char *data, const char *path, struct outcome *outcome);
#endif
