/* What the rings' files share. */
#ifndef RR_RINGS_H
#define RR_RINGS_H
#include "protocol/engine/rules.h"

extern const struct notation rings_notation;
#endif
