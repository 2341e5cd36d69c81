/* The lists that commands answer with, made into panes. */
#ifndef RR_SCREEN_LISTS_H
#define RR_SCREEN_LISTS_H
#include "daemon/present/screen/frame.h"

/* Keeps a row for the pane that its closing message will open. `words` is the row's English phrase,
 * or NULL. */
void lists_add_row(const struct frame *frame, const struct message *row, const char *words);
/* Adds a row to a pane as a paragraph or as a drawing. */
void lists_add_words(const struct frame *frame, struct pane *pane, const struct message *row,
                     const char *words);
/* Completes the incoming pane for a message that closes a list; false for any other. */
bool lists_close(const struct frame *frame, const struct message *message);
#endif
