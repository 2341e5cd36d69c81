/* The keys, in one table that the footer, the keyboard and the mouse all read. */
#ifndef RR_SCREEN_BINDINGS_H
#define RR_SCREEN_BINDINGS_H
#include "daemon/present/screen/frame.h"

enum { MAX_BINDINGS = 24, CAP_SIZE = 4 };

/* The keys that work now, the most useful first. */
size_t bindings_list(const struct frame *frame, struct binding out[MAX_BINDINGS]);
/* The key's name. Returns `out` or a static string. */
const char *bindings_cap(const struct frame *frame, const struct binding *binding,
                         char out[CAP_SIZE]);
/* Opens the pane that lists them. */
void bindings_explain(const struct frame *frame);
#endif
