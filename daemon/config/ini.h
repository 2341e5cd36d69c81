/* The lines of an INI file: [SECTION], KEY = VALUE or KEY: VALUE, and comments. */
#ifndef RR_CONFIG_INI_H
#define RR_CONFIG_INI_H
#include "protocol/base/problem.h"

struct ini_visitor {
    void *context;
    /* `value` is the whole rest of the line, trimmed: quotes and comments are still in it. The
     * visitor may change it. */
    void (*entry)(void *context, size_t line, const char *section, const char *key, char *value);
    void (*fault)(void *context, size_t line, const struct problem *why);
};

/* Visits the entries and the faulty lines, in order. Takes any encoding that decode.h does. */
void ini_read(const char *bytes, size_t length, const struct ini_visitor *visitor);
#endif
