/* An answer as data, for ringracectl --json. The daemon writes a line for each value, which costs
 * its loop little; ringracectl makes JSON of them. A line is a kind, a key, a space and a value. */
#ifndef RR_CONTROL_FACTS_H
#define RR_CONTROL_FACTS_H
#include "protocol/base/buffer.h"
#include "protocol/base/fields.h"

enum fact_kind {
    FACT_TEXT = 's',
    FACT_NUMBER = 'n',
    FACT_TRUTH = 'b',
    FACT_LIST = '[', /* an empty list under that key */
    FACT_ROW = '{',  /* the values that follow are the next row of the last list */
    FACT_ROW_END = '}',
};

/* For FIELDS(): true or false, where NUM() would be 1 or 0. */
extern const char facts_truths[2][2];
#define TRUTH(key, value) STR(key, facts_truths[(value) ? 1 : 0])

/* Each does nothing if `facts` is NULL. */
void facts_add(struct buffer *facts, struct fields fields);
void facts_list(struct buffer *facts, const char *key);
void facts_row(struct buffer *facts, struct fields fields);
#endif
