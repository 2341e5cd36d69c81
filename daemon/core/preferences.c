/* Commands about the connection itself: its mode, language and looks, and ending it. */
#include "daemon/core/account/account.h"
#include "daemon/core/handlers.h"
#include "daemon/core/life.h"
#include "daemon/core/player/request.h"

void command_proto(struct request *request)
{
    if (!word_is(request->rest, "1")) {
        reply(request->player, ERR_BAD_VERSION, FIELDS(NUM("version", 1)));
        return;
    }
    request->player->style.machine = true;
    reply(request->player, OK_PROTO, FIELDS(NUM("version", 1)));
}

void command_client(struct request *request)
{
    reply(request->player, OK_CLIENT, NO_FIELDS);
}

void command_robot(struct request *request)
{
    request->player->who.robot = true;
    reply(request->player, OK_ROBOT, NO_FIELDS);
}

void command_screen(struct request *request)
{
    const bool force = word_is(request->rest, "force");
    if (request->player->style.machine)
        refuse_because(request->player, "machine", N_("The full screen is for text mode only."));
    else if (!force && *request->rest != '\0')
        refuse_usage(request->player);
    else
        reply(request->player, OK_SCREEN, FIELDS(FLAG("force", force)));
}

void command_lang(struct request *request)
{
    struct player *const player = request->player;
    enum lang lang = LANG_EN;
    if (!lang_parse(request->rest, &lang)) {
        refuse_usage(player);
        return;
    }
    player->style.lang = lang;
    account_save_style(player);
    reply(player, OK_LANG, FIELDS(STR("lang", lang_code(lang))));
}

static bool style_apply(struct style *style, const char *word)
{
    static const struct {
        const char *word;
        size_t offset;
        bool value;
    } choices[] = {
        { "ascii", offsetof(struct style, ascii), true },
        { "unicode", offsetof(struct style, ascii), false },
        { "mono", offsetof(struct style, mono), true },
        { "color", offsetof(struct style, mono), false },
        { "colour", offsetof(struct style, mono), false },
        { "brief", offsetof(struct style, brief), true },
        { "drawn", offsetof(struct style, brief), false },
    };
    for (size_t i = 0; i < COUNT(choices); i++) {
        if (word_is(word, choices[i].word)) {
            *(bool *)((char *)style + choices[i].offset) = choices[i].value;
            return true;
        }
    }
    return false;
}

void command_style(struct request *request)
{
    struct player *const player = request->player;
    struct style style = player->style;
    char word[WORD_SIZE];
    while (request_word(request, word)) {
        if (!style_apply(&style, word)) {
            refuse_usage(player);
            return;
        }
    }
    player->style = style;
    account_save_style(player);
    reply(player, OK_STYLE,
          FIELDS(NUM("ascii", style.ascii), NUM("mono", style.mono), NUM("brief", style.brief)));
}

void command_brief(struct request *request)
{
    struct player *const player = request->player;
    const bool off = word_is(request->rest, "off");
    if (!off && *request->rest != '\0' && !word_is(request->rest, "on")) {
        refuse_usage(player);
        return;
    }
    player->style.brief = !off;
    account_save_style(player);
    reply(player, OK_BRIEF, FIELDS(NUM("brief", !off)));
}

/* The offer to register comes with the goodbye's first asking, while it can still be taken. */
void command_quit(struct request *request)
{
    struct player *const player = request->player;
    const unsigned stars = profile_all_stars(player->profile);
    if (player->who.account == 0 && stars > 0 && request->core->settings->accounts_registration &&
        request_ask_twice(request, "unsaved",
                          N_("As a guest you would lose {stars:stars}. Type register to keep them, "
                             "or quit again to go.")))
        return;
    reply(player, OK_QUIT, NO_FIELDS);
    player_hang_up(player);
    player_step_down(player);
}
