/* What reading a code shares with writing one. Private to this folder. */
#ifndef RR_CODE_TEXT_H
#define RR_CODE_TEXT_H
#include "protocol/engine/code.h"

bool code_is_usual_board(const struct shape *shape);
/* A code leaves out the usual board's variant: hanoi, but hanoi4. Returns `out`. */
const char *code_board_name(const struct shape *shape, char out[SHAPE_TEXT_SIZE]);
#endif
