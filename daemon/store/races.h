/* What is kept of a race as a whole, and a club's sheet of who was in its races. */
#ifndef RR_STORE_RACES_H
#define RR_STORE_RACES_H
#include "daemon/store/query.h"

enum job_status races_record(struct store *store, struct job *job);
enum job_status races_load_sheet(struct store *store, struct job *job);
#endif
