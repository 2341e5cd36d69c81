/* The puzzle that a command names. */
#ifndef RR_RECIPES_H
#define RR_RECIPES_H
#include "protocol/base/base.h"

struct recipe;
struct request;

/* Reads a code, or `sandbox` for the player's own design. False once refused. */
bool recipes_read(struct request *request, const char *code, struct recipe *recipe);
/* The same, but it refuses a sprint. */
bool recipes_read_single(struct request *request, const char *code, struct recipe *recipe);
#endif
