/* The log: one line of key=value pairs per event, on standard error. Any thread may write to it.
 * Values are quoted and escaped as needed, so they may hold anything, but never log a secret or
 * chat. An event is one lower-case word, such as "store_failed". */
#ifndef RR_LOG_H
#define RR_LOG_H
#include "protocol/base/fields.h"

void log_debug(const char *event, struct fields fields);
void log_info(const char *event, struct fields fields);
void log_warning(const char *event, struct fields fields);
void log_error(const char *event, struct fields fields);

/* "debug", "info", "warning" or "error"; anything else changes nothing. It starts at "info". */
void log_set_level(const char *name);

/* Until this succeeds, a line is written at once. From then on a thread writes them, so nobody
 * waits for whoever reads the log; what does not fit its queue is dropped and counted. */
bool log_start(void);
/* Writes what is queued, giving a reader that has stopped a second, and ends the thread. */
void log_stop(void);
uint64_t log_dropped(void);

/* Writes `level=... event=... key=value ...` and a newline, cut to fit. Returns its length. */
enum { LOG_LINE_SIZE = 2048 };
size_t log_format(char text[LOG_LINE_SIZE], const char *level, const char *event,
                  struct fields fields);
#endif
