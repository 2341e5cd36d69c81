#include "clients/ctl/json.h"

#include "protocol/control/facts.h"

#include <jansson.h>
#include <stdlib.h>
#include <string.h>

/* JSON has no place for the bytes of a path that is not UTF-8. */
static json_t *text_value(const char *text)
{
    json_t *const value = json_string(text);
    return value != NULL ? value : json_string("(not UTF-8)");
}

static void add_facts(json_t *whole, char *lines)
{
    json_t *list = NULL;
    json_t *object = whole;
    while (lines != NULL && *lines != '\0') {
        char *value = strsep(&lines, "\n");
        const char *const head = strsep(&value, " ");
        const char *const key = head + (*head != '\0');
        if (*head == FACT_LIST)
            json_object_set_new(whole, key, list = json_array());
        else if (*head == FACT_ROW && json_array_append_new(list, object = json_object()) != 0)
            object = NULL;
        else if (*head == FACT_ROW_END)
            object = whole;
        else if (value != NULL)
            json_object_set_new(object, key,
                                *head == FACT_TEXT    ? text_value(value)
                                : *head == FACT_TRUTH ? json_boolean(*value == '1')
                                                      : json_integer(strtoll(value, NULL, 10)));
    }
}

bool json_print_outcome(struct outcome *outcome, const char *daemon)
{
    json_t *const whole = json_pack("{s:b}", "ok", outcome->status == STATUS_DONE);
    if (*daemon != '\0')
        json_object_set_new(whole, "daemon", text_value(daemon));
    add_facts(whole, outcome->facts.data);
    json_object_set_new(whole, "text", text_value(buffer_string(&outcome->text)));
    const bool printed = json_dumpf(whole, stdout, JSON_INDENT(2)) == 0 && puts("") >= 0;
    json_decref(whole);
    return printed;
}
