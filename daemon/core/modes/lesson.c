#include "daemon/core/modes/lesson.h"

#include "daemon/core/modes/course.h"
#include "daemon/core/player/request.h"
#include "daemon/core/puzzles/recipes.h"
#include "daemon/core/puzzles/tables.h"
#include "daemon/core/solo/solo.h"
#include "protocol/engine/code.h"

#include <ctype.h>
#include <stdlib.h>
#include <string.h>

/* If the page has a puzzle, that is a game alone, in the activity beneath this one. */
struct lesson {
    struct activity activity;
    struct player *player;
    size_t chapter;
    size_t page;
    bool answered;
    uint64_t numbers[PAGE_NUMBERS]; /* the value of each of the page's `numbers` */
};

static const struct activity_type learning;

struct lesson *lesson_of(const struct player *player)
{
    return activity_find(player, &learning);
}

static const struct lesson_page *page_of(const struct lesson *lesson)
{
    return &course_chapter(lesson->chapter)->pages[lesson->page];
}

static struct field name_of(const struct lesson *lesson)
{
    return STR("lesson", course_chapter(lesson->chapter)->name);
}

static bool awaits_answer(const struct lesson *lesson)
{
    return page_of(lesson)->question != NULL && !lesson->answered;
}

/* Fills in the lesson's numbers, waiting for a search table only where nothing else gives a
 * minimum. False once refused, or to run again. */
static bool work_out(struct request *request, struct lesson *lesson)
{
    const struct page_number *const numbers = page_of(lesson)->numbers;
    for (size_t i = 0; i < PAGE_NUMBERS && numbers[i].key != NULL; i++) {
        struct recipe recipe;
        struct puzzle puzzle;
        if (!recipes_read(request, numbers[i].code, &recipe) ||
            !(puzzle_make(&recipe, NULL, &puzzle, NULL) ||
              tables_request(request, &recipe, &puzzle)))
            return false;
        tables_let_go(request->core, &puzzle);
        lesson->numbers[i] =
            numbers[i].derive != NULL ? numbers[i].derive(puzzle.minimum) : puzzle.minimum;
    }
    return true;
}

/* Says one part of the page, if it has that part, with the page's numbers filled in. The first
 * number is the answer to a question, and is left out until that has been found. */
static void say_part(const struct lesson *lesson, const char *part, const char *words)
{
    const struct page_number *const numbers = page_of(lesson)->numbers;
    struct field fields[PAGE_NUMBERS + 1];
    size_t count = 0;
    if (words == NULL)
        return;
    for (size_t i = awaits_answer(lesson) ? 1 : 0; i < PAGE_NUMBERS && numbers[i].key != NULL; i++)
        fields[count++] = NUM(numbers[i].key, lesson->numbers[i]);
    fields[count++] = STR("part", part);
    reply_paragraph(lesson->player, words, (struct fields){ fields, count });
}

static void say_moral(const struct lesson *lesson)
{
    say_part(lesson, "moral", page_of(lesson)->moral);
}

static void say_heading(const struct lesson *lesson)
{
    const struct chapter *const chapter = course_chapter(lesson->chapter);
    const struct lesson_page *const page = page_of(lesson);
    const char *const asks = page->puzzle != NULL    ? "moves"
                             : awaits_answer(lesson) ? "answer"
                                                     : "next";
    reply_words(lesson->player, ROW_PAGE, message_type(ROW_PAGE)->words,
                FIELDS(name_of(lesson), STR("title", chapter->title), NUM("page", lesson->page + 1),
                       NUM("pages", chapter->page_count), STR("asks", asks)));
}

/* What `next` will bring, for programs and for people. */
struct way_on {
    struct field then;
    const char *words;
};

static struct way_on way_on(const struct lesson *lesson)
{
    if (awaits_answer(lesson))
        return (struct way_on){ STR("then", "answer"), N_("Type a number, or next to be told.") };
    if (lesson->page + 1 < course_chapter(lesson->chapter)->page_count)
        return (struct way_on){ STR("then", "page"), N_("Type next to go on.") };
    if (course_chapter(lesson->chapter + 1) != NULL)
        return (struct way_on){ STR("then", "lesson"),
                                N_("That ends this lesson. Type next for the one after it.") };
    return (struct way_on){ STR("then", "end"),
                            N_("That was the last lesson. Now try: campaign, daily or sandbox") };
}

/* Ends the player's activities and starts any puzzle. False once refused, or to run again. */
static bool begin_puzzle(struct request *request, const struct lesson_page *page)
{
    if (page->puzzle == NULL) {
        activity_end_all(request->player);
        return true;
    }
    struct recipe recipe;
    struct puzzle puzzle;
    return recipes_read(request, page->puzzle, &recipe) &&
           tables_request(request, &recipe, &puzzle) &&
           solo_begin(request->player, &puzzle, SOLO_PRACTICE) != NULL;
}

static void say_page(const struct lesson *lesson)
{
    const struct lesson_page *const page = page_of(lesson);
    say_heading(lesson);
    say_part(lesson, "text", page->text);
    if (page->figure != NULL)
        page->figure(lesson->player);
    say_part(lesson, "question", page->question);
}

static void say_solved(const struct lesson *lesson, const struct board_view *board)
{
    const struct way_on way = way_on(lesson);
    reply_words(lesson->player, ROW_SOLVED,
                board->moves == board->puzzle->minimum
                    ? N_("Solved, in the fewest moves!")
                    : N_("Solved in {moves:moves}. It can be done in {minimum}: restart to try."),
                FIELDS(NUM("moves", board->moves), NUM("minimum", board->puzzle->minimum)));
    say_moral(lesson);
    reply_words(lesson->player, ROW_WAY_ON, way.words, FIELDS(way.then));
}

static void close_page(const struct lesson *lesson, enum message_id closing)
{
    const struct way_on way = way_on(lesson);
    if (page_of(lesson)->puzzle != NULL)
        solo_announce(lesson->player, closing, FIELDS(name_of(lesson), way.then));
    else
        reply_words(lesson->player, closing, way.words, FIELDS(name_of(lesson), way.then));
}

void lesson_describe(const struct lesson *lesson)
{
    struct board_view board;
    say_page(lesson);
    if (lesson->answered)
        say_moral(lesson);
    if (activity_board(&lesson->activity, &board) && board.left == 0)
        say_solved(lesson, &board);
}

void lesson_retell(struct player *player)
{
    const struct lesson *const lesson = lesson_of(player);
    if (lesson == NULL || player->activity != &lesson->activity) {
        refuse_because(player, "no_lesson", N_("No lesson is open. Type learn for the list."));
        return;
    }
    lesson_describe(lesson);
    close_page(lesson, OK_LEARN);
}

static void open_page(struct request *request, size_t chapter, size_t page, enum message_id closing)
{
    struct player *const player = request->player;
    struct lesson *const lesson = malloc(sizeof *lesson);
    if (lesson == NULL) {
        reply(player, ERR_BUSY, NO_FIELDS);
        return;
    }
    *lesson = (struct lesson){ .player = player, .chapter = chapter, .page = page };
    if (!work_out(request, lesson) || !begin_puzzle(request, page_of(lesson))) {
        free(lesson);
        return;
    }
    activity_begin(player, &lesson->activity, &learning);
    say_page(lesson);
    close_page(lesson, closing);
}

void lesson_open(struct request *request, size_t chapter, size_t page)
{
    open_page(request, chapter, page, OK_LEARN);
}

static void reveal(struct lesson *lesson)
{
    lesson->answered = true;
    say_moral(lesson);
}

static void on_next(struct request *request)
{
    struct player *const player = request->player;
    struct lesson *const lesson = lesson_of(player);
    if (awaits_answer(lesson)) {
        reveal(lesson);
        close_page(lesson, OK_NEXT);
    } else if (lesson->page + 1 < course_chapter(lesson->chapter)->page_count) {
        open_page(request, lesson->chapter, lesson->page + 1, OK_NEXT);
    } else if (course_chapter(lesson->chapter + 1) != NULL) {
        open_page(request, lesson->chapter + 1, 0, OK_NEXT);
    } else {
        const struct way_on way = way_on(lesson);
        const struct field name = name_of(lesson);
        activity_end_all(player);
        reply_words(player, OK_NEXT, way.words, FIELDS(name, way.then, NUM("done", 1)));
    }
}

/* A whole number, with its thousands grouped or not, and perhaps a word such as "moves" after. */
static bool read_answer(const char *text, uint64_t *answer)
{
    char digits[sizeof "18446744073709551615"];
    size_t length = 0;
    while (isdigit((unsigned char)*text) && length + 1 < sizeof digits) {
        digits[length++] = *text++;
        if (*text != '\0' && strchr(",. ", *text) != NULL && strspn(text + 1, "0123456789") == 3)
            text++;
    }
    digits[length] = '\0';
    return strpbrk(text, "0123456789") == NULL && parse_number(digits, answer);
}

static void judge(struct lesson *lesson, const char *text)
{
    struct player *const player = lesson->player;
    const struct lesson_page *const page = page_of(lesson);
    const uint64_t right = lesson->numbers[0];
    uint64_t answer;
    if (!read_answer(text, &answer)) {
        refuse(player, ERR_USAGE,
               &(struct problem){
                   .reason = "not_a_number",
                   .phrase = N_("The answer is one whole number. Type it, or next to be told.") });
        return;
    }
    if (answer == right)
        reply_paragraph(player, N_("Right!"), FIELDS(STR("part", "praise")));
    if (answer == right || page->guess)
        reveal(lesson);
    const struct way_on way = way_on(lesson);
    const char *const clue = answer < right ? N_("It is more than that. Try again, or type next.")
                                            : N_("It is less than that. Try again, or type next.");
    reply_words(player, OK_ANSWER, lesson->answered ? way.words : clue,
                FIELDS(name_of(lesson), NUM("correct", answer == right),
                       WHEN(answer != right, STR("too", answer < right ? "low" : "high")),
                       way.then));
}

bool lesson_answer(struct player *player, const char *text)
{
    struct lesson *const lesson = lesson_of(player);
    if (lesson == NULL || !awaits_answer(lesson))
        return false;
    judge(lesson, text);
    return true;
}

static bool on_line(struct request *request)
{
    return isdigit((unsigned char)request->line[0]) &&
           lesson_answer(request->player, request->line);
}

static void on_moved(struct player *player)
{
    const struct lesson *const lesson = lesson_of(player);
    const struct lesson_page *const page = page_of(lesson);
    struct board_view board;
    if (page->puzzle == NULL || !activity_board(player->activity, &board))
        return;
    if (page->live) {
        say_heading(lesson);
        page->figure(player);
    }
    if (board.left == 0)
        say_solved(lesson, &board);
}

static void stop(struct activity *activity, struct player *player)
{
    (void)player;
    free(activity);
}

static const struct activity_type learning = {
    .kind = ACTIVITY_LESSON, .stop = stop, .line = on_line, .next = on_next, .moved = on_moved
};
