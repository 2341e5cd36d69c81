#include "daemon/present/text/notes.h"

#include <string.h>

static bool has(struct fields fields, const char *key)
{
    return fields_find(fields, key) != NULL;
}

static bool is(struct fields fields, const char *key, const char *value)
{
    return strcmp(fields_text(fields, key), value) == 0;
}

const char *notes_rated(const struct room_view *room, const struct self_view *self)
{
    if (room->sprint_seconds == 0 || room->alone || self->solo)
        return NULL;
    if (room->unrated == NULL)
        return self->registered || room->watching || room->teaching
                   ? N_("It is rated.")
                   : N_("It is rated, but not for guests.");
    if (strcmp(room->unrated, "seed") == 0)
        return N_("It is not rated, since its puzzles may be known.");
    return strcmp(room->unrated, "off") == 0 ? N_("It is not rated, by the host's choice.")
                                             : N_("It is not rated: that takes two accounts.");
}

void notes_cup(struct buffer *out, enum lang lang, const struct cup_view *cup, uint64_t now)
{
    const uint64_t ms = cup->due > now ? cup->due - now : 0;
    phrase_add(out, lang,
               cup->due == NEVER ? N_("Cup, round {round} of {rounds}.")
               : cup->paused     ? N_("The cup is paused before round {round} of {rounds}.")
               : cup->round == 1 ? N_("A cup starts in {in:span}. Rounds: {rounds}.")
                                 : N_("The cup's round {round} of {rounds} starts in {in:span}."),
               FIELDS(NUM("round", cup->round), NUM("rounds", cup->rounds),
                      NUM("in", (ms + SECOND_MS - 1) / SECOND_MS)));
}

const char *notes_mend(struct fields fields)
{
    return has(fields, "mend") ? N_("Yesterday's daily is still open, and would make your streak "
                                    "{mend:days}. Type: daily yesterday")
                               : NULL;
}

/* Why a rating is not on the server's list. */
static const char *lack_of(struct fields fields)
{
    if (fields_number(fields, "rated") == 0)
        return N_("No rated race yet. For one, type: race sprint");
    if (has(fields, "idle"))
        return N_("After 30 idle days, a rated race brings the name back to the list.");
    return has(fields, "lacks") ? N_("The server's list takes those who have met three accounts "
                                     "with five rated races each. Still to meet: {lacks}.")
                                : NULL;
}

static void on_league(struct fields fields, const char *phrases[MOST_NOTES])
{
    const bool any = fields_number(fields, "count") > 0;
    if (is(fields, "list", "champions")) {
        phrases[0] = any ? NULL : N_("No week or cup has a champion yet.");
        return;
    }
    phrases[0] = !any ? N_("No daily of that week has been played for this club.")
                      : N_("A daily goes by fewest moves or best tally, then by time. It earns a "
                           "point, and one for each member beaten.");
    phrases[1] = any && !has(fields, "over") ? N_("Points can change until a daily closes.") : NULL;
}

size_t notes_on_list(const struct message *closing, const char *phrases[MOST_NOTES])
{
    const struct fields fields = closing->fields;
    const char *all[MOST_NOTES] = { NULL };
    size_t count = 0;
    if (closing->id == OK_LEAGUE) {
        on_league(fields, all);
    } else if (closing->id == OK_TOP && is(fields, "puzzle", "rating")) {
        all[0] =
            has(fields, "provisional") && !has(fields, "room") && fields_number(fields, "count") > 0
                ? N_("Too few have met each other yet, so everybody is shown.")
                : NULL;
        all[1] = has(fields, "rated") ? lack_of(fields) : NULL;
    } else if (closing->id == OK_RATING) {
        all[0] = has(fields, "unsure") && fields_number(fields, "rated") > 0
                     ? N_("The question mark goes after more races.")
                     : NULL;
        all[1] = lack_of(fields);
    } else if (closing->id == OK_TODAY) {
        all[0] = notes_mend(fields);
    } else if (closing->id == OK_CUP && fields_number(fields, "rounds") >= 4) {
        all[0] = N_("From four rounds on, each player's worst is dropped.");
    }
    for (size_t i = 0; i < MOST_NOTES; i++) {
        if (all[i] != NULL)
            phrases[count++] = all[i];
    }
    return count;
}

const char *notes_state(struct fields row)
{
    static const char *const states[][2] = {
        { "waiting", N_("waiting") },      { "countdown", N_("starting") },
        { "racing", N_("racing") },        { "ready", N_("ready") },
        { "finished", N_("finished") },    { "gaveup", N_("gave up") },
        { "timeout", N_("out of time") },  { "out", N_("sits out") },
        { "watching", N_("watching") },    { "new", N_("not played") },
        { "begun", N_("begun") },          { "done", N_("solved") },
        { "stopped", N_("stopped") },      { "struck", N_("struck") },
        { "lost", N_("lost in a crash") },
    };
    if (has(row, "stopped") || has(row, "idle") || has(row, "stuck"))
        return has(row, "stopped") ? N_("stopped")
               : has(row, "idle")  ? N_("not moved")
                                   : N_("stuck");
    if (is(row, "state", "done") && (has(row, "tally") || has(row, "names")))
        return N_("played");
    for (size_t i = 0; i < COUNT(states); i++) {
        if (is(row, "state", states[i][0]))
            return states[i][1];
    }
    return "";
}

const char *notes_remark(struct fields row, size_t *from)
{
    static const char *const remarks[][2] = {
        { "bot", N_("bot") },
        { "assisted", N_("assisted") },
        { "apart", N_("listed apart") },
        { "away", N_("away") },
        { "cup", N_("cup") },
        { "password", N_("password") },
        { "provisional", N_("provisional") },
        { "sent", N_("sent by you") },
        { "you", N_("you") },
        { "host", N_("host") },
        { "owner", N_("yours") },
    };
    while (*from < COUNT(remarks)) {
        const char *const *const remark = remarks[(*from)++];
        if (fields_number(row, remark[0]) != 0)
            return remark[1];
    }
    return NULL;
}

void notes_rating(struct buffer *out, struct fields fields)
{
    const char *const change = fields_text(fields, "change");
    if (!has(fields, "rating"))
        return;
    buffer_number(out, fields_number(fields, "rating"));
    buffer_text(out, has(fields, "unsure") ? "?" : "");
    if (*change != '\0')
        buffer_printf(out, " %s%s", *change == '-' ? "" : "+", change);
}
