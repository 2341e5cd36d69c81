#include "daemon/present/screen/menu.h"

#include "daemon/present/screen/paint.h"

#include <string.h>

enum audience { FOR_ALL, FOR_GUESTS, FOR_ACCOUNTS };

struct entry {
    const char *label;
    struct action action;
    enum audience audience;
};

static const struct entry play_menu[] = {
    { N_("Rings, easy"), .action = RUN("random rings easy") },
    { N_("Rings, medium"), .action = RUN("random rings medium") },
    { N_("Rings, hard"), .action = RUN("random rings hard") },
    { N_("Rings, expert"), .action = RUN("random rings expert") },
    { N_("Hanoi, easy"), .action = RUN("random hanoi easy") },
    { N_("Hanoi, medium"), .action = RUN("random hanoi medium") },
    { N_("Hanoi, hard"), .action = RUN("random hanoi hard") },
    { N_("Hanoi, expert"), .action = RUN("random hanoi expert") },
    { N_("All nine rings"), .action = RUN("play rings-9") },
    { N_("A tower of five"), .action = RUN("play hanoi-5") },
    { N_("Four pegs"), .action = RUN("random hanoi4 easy") },
    { N_("By its code"), .action = ASK("play {answer}", N_("Code:")) },
    { N_("The unfinished level"), .action = RUN("continue"), FOR_ACCOUNTS },
};

static const struct entry boards_menu[] = {
    { N_("Today's rings"), .action = RUN("top rings/daily") },
    { N_("Today's Hanoi"), .action = RUN("top hanoi/daily") },
    { N_("Today's four pegs"), .action = RUN("top hanoi4/daily") },
    { N_("Campaign stars"), .action = RUN("top campaign") },
    { N_("By its code"), .action = ASK("top {answer}", N_("Code:")) },
    { N_("Replays"), .action = RUN("replays") },
    { N_("Your records"), .action = RUN("stats") },
};

static const struct entry you_menu[] = {
    { N_("Choose a name"), .action = ASK("name {answer}", N_("Name:")), FOR_GUESTS },
    { N_("Register"), .action = RUN("register"), FOR_GUESTS },
    { N_("Log in"), .action = ASK("login {answer}", N_("Name:")), FOR_GUESTS },
    { N_("Log out"), .action = RUN("logout"), FOR_ACCOUNTS },
    { "English", .action = RUN("lang en") },
    { "Русский", .action = RUN("lang ru") },
    { N_("Unicode drawings"), .action = RUN("style unicode") },
    { N_("ASCII drawings"), .action = RUN("style ascii") },
    { N_("Colour"), .action = RUN("style color") },
    { N_("No colour"), .action = RUN("style mono") },
    { N_("Help"), .action = RUN("help") },
};

static const struct menu {
    const char *name, *title;
    const struct entry *entries;
    size_t count;
} menus[] = {
    { "play", N_("Free play"), play_menu, COUNT(play_menu) },
    { "boards", N_("Boards and replays"), boards_menu, COUNT(boards_menu) },
    { "you", N_("Name and settings"), you_menu, COUNT(you_menu) },
};

static bool is_in_force(const struct frame *frame, const char *command)
{
    const char *const settings[] = {
        frame->lang == LANG_RU ? "lang ru" : "lang en",
        frame->ascii ? "style ascii" : "style unicode",
        view_style(frame->screen->player)->mono ? "style mono" : "style color",
    };
    for (size_t i = 0; i < COUNT(settings); i++) {
        if (strcmp(command, settings[i]) == 0)
            return true;
    }
    return false;
}

static const char *entry_text(const struct frame *frame, const struct entry *entry)
{
    return paint_pattern(
        frame, is_in_force(frame, entry->action.text) ? "{label:word}\t{mark}" : "{label:word}",
        FIELDS(STR("label", entry->label), STR("mark", SIGNS(frame, "✓", "*"))));
}

void menu_open(const struct frame *frame, const char *name)
{
    const struct menu *menu = menus;
    while (strcmp(menu->name, name) != 0 && menu + 1 < menus + COUNT(menus))
        menu++;
    struct pane *const pane = &frame->screen->pane;
    const size_t cursor = pane->menu == menu->name ? pane->cursor : 0;
    pane_free(pane);
    pane->menu = menu->name;
    pane->lasting = true;
    pane_set_title(pane, tr(frame->lang, menu->title));
    for (const struct entry *entry = menu->entries; entry < menu->entries + menu->count; entry++) {
        if (entry->audience != (frame->self.registered ? FOR_GUESTS : FOR_ACCOUNTS))
            pane_add_choice(pane, ITEM_ROW, PEN_PLAIN, entry_text(frame, entry), entry->action);
    }
    pane_add_key(pane, (struct binding){ STROKE(KEY_ENTER), "Enter", N_("choose"), DO(DO_CHOOSE) });
    pane->cursor = cursor < pane_count(pane) ? cursor : 0;
    frame->screen->pane_open = true;
}
