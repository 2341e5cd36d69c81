/* The schema and its history. Version N is what the first N migrations make. */
#ifndef RR_SCHEMA_H
#define RR_SCHEMA_H
#include "daemon/store/sql.h"

struct migration {
    const char *const *statements;
    size_t count;
};

struct schema {
    const struct migration *migrations;
    size_t version;
};

extern const struct schema schema_released;
#endif
