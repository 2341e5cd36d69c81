/* A message in the full screen's words. What is filled in lasts as paint_phrase()'s result does. */
#ifndef RR_SCREEN_WORDED_H
#define RR_SCREEN_WORDED_H
#include "daemon/present/screen/frame.h"

/* Its English phrase, or NULL. */
const char *worded_phrase(const struct message *message);
/* That phrase, translated and filled in. */
const char *worded_line(const struct frame *frame, const struct message *message);
/* The same for any phrase that may name a command. */
const char *worded_note(const struct frame *frame, const char *english, struct fields fields);
/* What text mode would print, as one paragraph to be wrapped afresh. */
const char *worded_paragraph(const struct frame *frame, const struct message *message);
#endif
