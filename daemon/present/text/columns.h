/* The columns of each kind of row. */
#ifndef RR_TEXT_COLUMNS_H
#define RR_TEXT_COLUMNS_H
#include "daemon/present/text/table.h"

/* NULL for a message that is no row of a table. */
const struct column *columns_of(enum message_id id);
#endif
