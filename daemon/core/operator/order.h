/* What the operator's orders share. Each answers exactly once, maybe before it returns, and logs
 * what it changed. Strings are copied. */
#ifndef RR_ORDER_H
#define RR_ORDER_H
#include "protocol/control/control.h"
#include "protocol/control/facts.h"

struct core;

/* `text` is English for the operator: whole lines, each ended by LF, borrowed for the call. It may
 * hold a new key or invitation, so never log it. `context` must last until the answer. */
struct answer {
    void (*say)(void *context, bool ok, const char *text);
    void *context;
    struct buffer *facts; /* for the same answer as data, before `say`; NULL if none is wanted */
};

enum { DEADLINE_TEXT_SIZE = MOMENT_TEXT_SIZE + sizeof "until ", NAME_COLUMNS = 21 };

/* Answers with one line. */
__attribute__((format(printf, 3, 4))) void order_answer(struct answer answer, bool ok,
                                                        const char *format, ...);
/* Answers with the lines, or with `if_empty`, and frees them. */
void order_answer_list(struct answer answer, struct buffer *lines, const char *if_empty);
void order_answer_store_failed(struct answer answer);
/* Takes the job, which may be NULL. If it cannot be queued, answers so. */
void order_submit(struct core *core, void *job, struct answer answer);
/* When something that lasts so long ends, in seconds since 1970. 0 is for ever in both. */
int64_t order_deadline(const struct core *core, uint64_t seconds);
/* "until 2026-03-01 18:00 UTC", in `out`, or "for ever". */
const char *order_deadline_text(int64_t until, char out[DEADLINE_TEXT_SIZE]);
#define DEADLINE_TEXT(until) order_deadline_text(until, (char[DEADLINE_TEXT_SIZE]){ 0 })
/* What the operator typed, safe to show again. */
#define TYPED_TEXT(word) text_clean(word, (char[WORD_SIZE]){ 0 }, WORD_SIZE)
/* Appends the text as a column of a list. */
void order_add_column(struct buffer *out, const char *text, size_t columns);
#endif
