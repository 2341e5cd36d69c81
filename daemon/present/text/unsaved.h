/* What people are told when an answer has saved=0, in text mode and on the full screen. */
#ifndef RR_UNSAVED_H
#define RR_UNSAVED_H
#include "protocol/wire/message.h"

/* Appends the sentences, unwrapped. False, adding nothing, if the answer has no saved=0. */
bool unsaved_explain(struct buffer *out, enum lang lang, const struct message *answer);
#endif
