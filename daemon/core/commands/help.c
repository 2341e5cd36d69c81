/* `help`: the topics' paragraphs, and the command table read out. */
#include "daemon/core/commands/handlers.h"
#include "daemon/core/player/request.h"

#include <string.h>

enum { MAX_PARAGRAPHS = 3 };

static const struct {
    const char *name;
    const char *title;
    const char *paragraphs[MAX_PARAGRAPHS];
} topics[TOPIC_COUNT] = {
    [TOPIC_PLAY] = { "play",
                     N_("playing alone: undo, restart, hint"),
                     { N_("Try play daily, play rings-4 or play hanoi-3, then type your moves. "
                          "Moves left is exact, so it shows a slip at once."),
                       N_("In a race and in a ranked first attempt at a daily, undo counts as a "
                          "move, restart keeps the count and the clock, and an illegal move makes "
                          "you wait.") } },
    [TOPIC_MOVES] = { "moves",
                      N_("how to type moves"),
                      { N_("Rings: type a ring's number, such as 3. Hanoi and London: type two "
                           "pegs, such as AC, to move the top disc or ball from A to C."),
                        N_("Several go on one line: 1 2 1, or AC AB CB. At an illegal one the line "
                           "stops, and the moves before it stand. You can also paste a program's "
                           "output, such as: Move disc 1 from A to C") } },
    [TOPIC_RINGS] = { "rings",
                      N_("the rule of the Nine Rings"),
                      { N_("Take every ring off the sword. Ring 1 can always go on or off. Any "
                           "other ring can go on or off only when the ring before it is the "
                           "lowest-numbered ring on the sword."),
                        N_("So rings often have to go back on. To try it step by step, type: "
                           "learn") } },
    [TOPIC_HANOI] = { "hanoi",
                      N_("the rule of the Tower of Hanoi"),
                      { N_("Move the discs to the goal, one at a time. A move takes a peg's top "
                           "disc to an empty peg or onto a larger disc. A plain tower may end on "
                           "any other peg.") } },
    [TOPIC_LONDON] = { "london",
                       N_("the rule of the Tower of London"),
                       { N_("Make the board match the goal. A move takes a peg's top ball to any "
                            "other peg that has room; type the two pegs, such as AC. To try it "
                            "step by step, type: learn planning"),
                         N_("london/easy has six balls on three pegs that hold three each, and "
                            "london/in8 takes exactly eight moves. In london321 the pegs hold 3, 2 "
                            "and 1. london321:12-3-0:3-2-1 is a start and a goal, each peg from "
                            "the bottom up, with 0 for an empty one.") } },
    [TOPIC_CODES] = { "codes",
                      N_("naming any puzzle"),
                      { N_("daily, hanoi/daily and hanoi4/daily are today's; "
                           "rings/daily/2026-03-01 is that day's. rings-9, hanoi-5 and hanoi4-8 "
                           "are full sets, the last on four pegs."),
                        N_("rings/hard/banana is a hard puzzle made from the seed banana; the "
                           "bands are easy, medium, hard and expert. rings/level/12 is a level. "
                           "rings:110100101 and hanoi:CCA:AAC are positions, smallest piece "
                           "first. For the Tower of London: help london"),
                        N_("A code means the same puzzle on every server, so send it to a "
                           "friend.") } },
    [TOPIC_SPRINT] = { "sprint",
                       N_("short puzzles against the clock"),
                       { N_("Match the goal in exactly the fewest moves, and you score that many. "
                            "The first puzzle takes 3, and each next one more, up to 16."),
                         N_("A move that is on no shortest route loses the puzzle and locks the "
                            "board for a moment, so plan before you move. Afterwards review goes "
                            "through your slips."),
                         N_("Type sprint to play alone, race sprint to find rivals, or daily "
                            "sprint for today's. top sprint lists the personal bests.") } },
    [TOPIC_ROOMS] = { "rooms",
                      N_("racing friends"),
                      { N_("Everybody types join and the same room name, then ready. The race "
                           "starts when all are ready. A room plays the day's three puzzles, then "
                           "fresh ones, and remembers its runs for thirty days.") } },
    [TOPIC_CLUBS] = { "clubs",
                      N_("the weekly league, news and cups"),
                      { N_("Finish a race in a room with a name, and you are in its club. Each "
                           "first attempt at a "
                           "daily then earns a point, and one more for each member that it beats, "
                           "whenever they "
                           "play. The week runs from Monday to Sunday."),
                        N_("An account's dailies count in all its clubs, wherever it plays them. A "
                           "guest's count "
                           "in the room where they were played."),
                        N_("A cup is six sprints in a row. A round gives up to 100 points by "
                           "place, and from four "
                           "rounds on your worst is dropped.") } },
    [TOPIC_RATINGS] = { "ratings",
                        N_("ratings and challenges"),
                        { N_("A sprint is rated when two or more accounts race it on a seed that "
                             "the server drew. "
                             "A rating begins at 1500, and has a question mark while it is in "
                             "doubt. top rating "
                             "lists the server's, and top rating club your club's."),
                          N_("A challenge is for friends who are not here at the same time. It is "
                             "not rated.") } },
    [TOPIC_HOST] = { "host",
                     N_("running a room or a class"),
                     { N_("Whoever makes a room is its host. Pick the puzzle with room puzzle "
                          "hanoi-4. For a class: room manual keeps the start to you, room out "
                          "keeps you out of the race, and room time off lifts the time limit."),
                       N_("While they race, class shows who is stuck. Afterwards results lists "
                          "everybody, and results csv "
                          "gives a file for a spreadsheet.") } },
    [TOPIC_WATCH] = { "watch",
                      N_("watching races and demos"),
                      { N_("Type tv to see whatever is on. In a room, the host's demo or replay is "
                           "shown to everybody there.") } },
    [TOPIC_REPLAYS] = { "replays",
                        N_("replays, ghosts and review"),
                        { N_("Every finished run gets a number. Without one, replay, review and "
                             "export take your last run.") } },
    [TOPIC_CAMPAIGN] = { "campaign",
                         N_("levels and stars"),
                         { N_("Type next to play the next level. The minimum earns three stars, up "
                              "to three moves more earns two, and any finish earns one.") } },
    [TOPIC_BOARDS] = { "boards",
                       N_("the daily board, streaks and records"),
                       { N_("A daily's board lists registered players by their first attempt: "
                            "fewest moves, then time. It is open on its day and the next, by UTC. "
                            "A hint, a demo or a look at somebody's moves puts the attempt on the "
                            "list apart.") } },
    [TOPIC_SANDBOX] = { "sandbox",
                        N_("designing puzzles"),
                        { N_("Build a position and its goal. Then type play sandbox, demo sandbox, "
                             "or join ROOM sandbox to race it.") } },
    [TOPIC_LEARN] = { "learn", N_("short lessons"), { NULL } },
    [TOPIC_ACCOUNT] = { "account",
                        N_("keeping your name and progress"),
                        { N_("You need no account to play or race. Type register to get a key that "
                             "keeps your name, stars and streak. Choose a password only over "
                             "TLS.") } },
    [TOPIC_YOU] = { "you", N_("name, language, full screen"), { NULL } },
    [TOPIC_BOTS] = { "bots",
                     N_("writing a program that plays"),
                     { N_("After proto 1, every line is ok, err, row or ev, followed by key=value "
                          "pairs.") } },
};

static void send_command(struct player *player, const struct command *command)
{
    reply_words(player, ROW_COMMAND, command->help,
                FIELDS(STR("command", command->name), STR("usage", command->usage),
                       WHEN(command->aliases[0] != '\0', STR("aliases", command->aliases))));
}

static void send_topic(struct player *player, enum topic topic)
{
    for (size_t i = 0; i < MAX_PARAGRAPHS && topics[topic].paragraphs[i] != NULL; i++)
        reply_paragraph(player, topics[topic].paragraphs[i], NO_FIELDS);
    for (size_t i = 0; i < COMMAND_COUNT; i++) {
        const struct command *const command = command_get((enum command_id)i);
        if (command->topic == topic && (command->flags & UNLISTED) == 0)
            send_command(player, command);
    }
    reply(player, OK_HELP, FIELDS(STR("topic", topics[topic].name)));
}

static void command_help(struct request *request)
{
    struct player *const player = request->player;
    char word[WORD_SIZE];
    if (!request_word(request, word)) {
        for (size_t i = 0; i < TOPIC_COUNT; i++)
            reply_words(player, ROW_TOPIC, topics[i].title, FIELDS(STR("topic", topics[i].name)));
        reply(player, OK_HELP, NO_FIELDS);
        return;
    }
    for (size_t i = 0; i < TOPIC_COUNT; i++) {
        if (word_is(word, topics[i].name)) {
            send_topic(player, (enum topic)i);
            return;
        }
    }
    const struct command *command = command_find(word, strlen(word));
    if (command == NULL)
        command = command_nearest(word);
    if (command == NULL) {
        reply(player, ERR_NO_SUCH_TOPIC, FIELDS(STR("word", word)));
        return;
    }
    send_command(player, command);
    reply(player, OK_HELP,
          FIELDS(STR("topic", topics[command->topic].name), STR("command", command->name)));
}

handler *const help_handlers[COMMAND_COUNT] = {
    [COMMAND_help] = command_help,
};
