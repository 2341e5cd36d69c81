/* How a player wants the game shown. An account keeps it, and so does a saved seat. */
#ifndef RR_STYLE_H
#define RR_STYLE_H
#include "protocol/view/phrase.h"

struct style {
    enum lang lang;
    bool machine;
    bool brief; /* words, no drawings */
    bool ascii; /* full screen without Unicode */
    bool mono;  /* full screen without colour */
};
#endif
