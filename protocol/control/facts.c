#include "protocol/control/facts.h"

#include <string.h>

const char facts_truths[2][2] = { "0", "1" };

static void add_field(struct buffer *facts, const struct field *field)
{
    const bool is_truth = field->text == facts_truths[0] || field->text == facts_truths[1];
    buffer_char(facts, (char)(is_truth              ? FACT_TRUTH
                              : field->text != NULL ? FACT_TEXT
                                                    : FACT_NUMBER));
    buffer_text(facts, field->key);
    buffer_char(facts, ' ');
    if (field->text != NULL)
        buffer_add(facts, field->text, strcspn(field->text, "\n"));
    else
        buffer_number(facts, field->number);
    buffer_char(facts, '\n');
}

void facts_add(struct buffer *facts, struct fields fields)
{
    for (size_t i = 0; facts != NULL && i < fields.count; i++) {
        if (fields.items[i].key != NULL)
            add_field(facts, &fields.items[i]);
    }
}

void facts_list(struct buffer *facts, const char *key)
{
    if (facts != NULL)
        buffer_printf(facts, "%c%s\n", FACT_LIST, key);
}

void facts_row(struct buffer *facts, struct fields fields)
{
    if (facts == NULL)
        return;
    buffer_text(facts, (const char[]){ FACT_ROW, '\n', '\0' });
    facts_add(facts, fields);
    buffer_text(facts, (const char[]){ FACT_ROW_END, '\n', '\0' });
}
