/* What a key, a click or a menu item does. */
#ifndef RR_SCREEN_ACTION_H
#define RR_SCREEN_ACTION_H
#include "protocol/wire/keys.h"

enum deed {
    DO_NOTHING,     /* a footer's label for keys that the board takes */
    DO_COMMAND,     /* runs `text` */
    DO_GUARDED,     /* asks `words`, then runs `text` */
    DO_PROMPT,      /* asks for `words`, then runs `text` with its {answer} */
    DO_LINE,        /* opens the command line */
    DO_NAME,        /* asks for the player's name */
    DO_MENU,        /* opens the menu named `text` */
    DO_CHOOSE,      /* the item under the cursor */
    DO_CHOOSE_WITH, /* runs `text` on the last word of that item's command */
    DO_CLOSE,       /* the pane */
    DO_KEYS,        /* lists the keys that work now */
    DO_CHAT_LOG,
    DO_NEXT_LANES, /* these two turn a teacher's pages */
    DO_EARLIER_LANES,
    DO_OTHER_END,    /* of the sandbox's design: its start or its goal */
    DO_OTHER_FAMILY, /* in the sandbox */
    DO_TEXT_MODE,
};

struct action {
    enum deed deed;
    const char *text;
    const char *words; /* an English phrase */
};

/* clang-format off */
#define RUN(command) { DO_COMMAND, command, NULL }
#define ASK(pattern, words) { DO_PROMPT, pattern, words }
#define MENU(name) { DO_MENU, name, NULL }
#define DO(deed) { deed, NULL, NULL }
/* clang-format on */

/* A line of a menu. */
struct choice {
    const char *label; /* an English phrase */
    struct action action;
};

/* A key as one number: a lower-case Latin character, or STROKE() of another kind of key. In a
 * binding, 0 stands for the keys of the board. */
#define STROKE(kind) (0x110000U + (kind))

struct binding {
    uint32_t stroke;
    const char *cap;   /* the key as the footer names it; NULL for the character itself */
    const char *label; /* an English phrase; NULL keeps the key out of the footer */
    struct action action;
};
#endif
