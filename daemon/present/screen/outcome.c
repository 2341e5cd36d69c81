#include "daemon/present/screen/outcome.h"

#include "daemon/present/screen/chat.h"
#include "daemon/present/screen/dialog.h"
#include "daemon/present/screen/paint.h"
#include "daemon/present/screen/worded.h"
#include "daemon/present/text/notes.h"
#include "daemon/present/text/unsaved.h"
#include "daemon/present/text/verdict.h"

#include <string.h>

enum { LATE_KEYS_MS = 1000 };

bool outcome_unsaved(struct frame *frame, const struct message *message)
{
    struct buffer *const words = &frame->screen->scratch;
    buffer_clear(words);
    if (!unsaved_explain(words, frame->lang, message))
        return false;
    dialog_notice(frame->screen, PEN_RED, buffer_string(words));
    return true;
}

static void add_verdict(const struct frame *frame, const char *words, struct fields fields)
{
    struct buffer *const verdict = &frame->screen->verdict;
    if (verdict->length > 0)
        buffer_char(verdict, ' ');
    phrase_add(verdict, frame->lang, words, fields);
}

void outcome_solve(struct frame *frame, const struct message *message)
{
    static const char *const earnings[][2] = {
        { "opened", N_("Level {opened} is open.") },
        { "of", N_("Stars: {total} of {of}.") },
        { "assisted", N_("This run is listed apart, as assisted.") },
        { "practice", N_("Practice earns no record.") },
        { "first_star", N_("To keep your stars, type /register.") },
    };
    const struct fields fields = message->fields;
    frame->screen->solved_at = frame->self.now;
    if (fields_number(fields, "solved") != 0) {
        buffer_clear(&frame->screen->verdict);
        verdict_on_ghosts(&frame->screen->verdict, frame->screen->player);
    }
    for (size_t i = 0; i < COUNT(earnings); i++) {
        if (fields_number(fields, earnings[i][0]) != 0)
            add_verdict(frame, earnings[i][1], fields);
    }
    if (fields_number(fields, "place") > 0)
        frame->screen->late_keys_until = frame->self.now + LATE_KEYS_MS;
    if (!outcome_unsaved(frame, message) && fields_number(fields, "place") > 0)
        dialog_notice(
            frame->screen, PEN_GREEN | PEN_BOLD,
            paint_phrase(
                frame,
                fields_find(fields, "unplaced") != NULL
                    ? N_("You finish {place:place}, but at a program's pace, which takes no place.")
                    : N_("You finish {place:place}: {moves:moves} in {ms:time}."),
                fields));
}

void outcome_score(struct frame *frame, const struct message *message)
{
    buffer_clear(&frame->screen->verdict);
    verdict_on_sprint(&frame->screen->verdict, frame->screen->player, message->fields);
    dialog_notice(frame->screen, PEN_PLAIN, "");
    (void)outcome_unsaved(frame, message);
}

void outcome_ranked(struct frame *frame, const struct message *message)
{
    const struct fields fields = message->fields;
    if (frame->self.activity != ACTIVITY_SOLO && !(frame->has_room && frame->room.alone))
        chat_add(frame->screen, frame->self.now, PEN_GREEN, worded_paragraph(frame, message));
    else if (fields_number(fields, "guest") != 0)
        add_verdict(frame, N_("To be on the board, type /register."), fields);
    else if (fields_number(fields, "rank") != 0)
        add_verdict(frame, N_("Rank {rank} of {count}. Streak: {streak:days}."), fields);
    if (notes_mend(fields) != NULL)
        dialog_notice(frame->screen, PEN_ORANGE, worded_note(frame, notes_mend(fields), fields));
}

void outcome_end(struct frame *frame, const struct message *message)
{
    struct screen *const screen = frame->screen;
    const char *const show = fields_text(message->fields, "show");
    if (strcmp(show, "demo") == 0 && !frame->self.tv &&
        fields_number(message->fields, "stopped") == 0)
        dialog_notice(screen, PEN_GREEN, tr(frame->lang, "The solver has finished."));
    if (*show != '\0')
        return;
    /* The results replace the notice, unless that is an error. */
    if (screen->notice_pen != PEN_RED)
        dialog_notice(screen, PEN_PLAIN, "");
    if (screen->scene == SCENE_RACE)
        screen->late_keys_until = frame->self.now + LATE_KEYS_MS;
    if (frame->self.activity != ACTIVITY_ROOM)
        return;
    if (fields_find(message->fields, "seconds") == NULL || frame->room.watching)
        buffer_clear(&screen->verdict);
    if (fields_number(message->fields, "set") != 0)
        verdict_on_set(&screen->verdict, screen->player);
    if (fields_number(message->fields, "stopped") != 0)
        add_verdict(frame, verdict_on_end(message->fields), NO_FIELDS);
}

void outcome_champion(struct frame *frame, const struct message *message)
{
    add_verdict(frame,
                strcmp(fields_text(message->fields, "name"), frame->self.name) == 0
                    ? N_("You win the cup, with {points:points}!")
                    : message_words(message),
                message->fields);
}

void outcome_news(struct frame *frame, const struct message *message)
{
    const bool of_own_sprint = frame->has_room && frame->room.alone &&
                               strcmp(fields_text(message->fields, "about"), "challenged") != 0;
    frame->screen->news_read = false;
    if (of_own_sprint)
        add_verdict(frame, message_words(message), message->fields);
    else if (frame->scene != SCENE_HOME)
        chat_add(frame->screen, frame->self.now, PEN_TEAL, worded_line(frame, message));
    else if (frame->self.news == NULL || frame->self.news->count == 0)
        dialog_notice(frame->screen, PEN_TEAL, worded_line(frame, message));
}
