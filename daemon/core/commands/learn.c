/* `learn` and `answer`. */
#include "daemon/core/commands/handlers.h"
#include "daemon/core/modes/course.h"
#include "daemon/core/modes/lesson.h"
#include "daemon/core/player/request.h"

static void list_chapters(struct player *player)
{
    const struct chapter *chapter;
    for (size_t i = 0; (chapter = course_chapter(i)) != NULL; i++)
        reply_words(player, ROW_LESSON, chapter->title,
                    FIELDS(STR("lesson", chapter->name), NUM("number", i + 1)));
    reply_words(player, OK_LEARN, N_("Each takes a few minutes. To begin, type: learn 1"),
                NO_FIELDS);
}

static bool find_chapter(const char *word, size_t *index)
{
    uint64_t number;
    const bool numbered = parse_number(word, &number);
    for (*index = 0; course_chapter(*index) != NULL; ++*index)
        if (numbered ? number == *index + 1 : word_is(word, course_chapter(*index)->name))
            return true;
    return false;
}

static void command_learn(struct request *request)
{
    char word[WORD_SIZE];
    size_t chapter;
    uint64_t page = 1;
    if (!request_word(request, word)) {
        list_chapters(request->player);
    } else if (word_is(word, "again")) {
        lesson_retell(request->player);
    } else if (!find_chapter(word, &chapter)) {
        refuse(
            request->player, ERR_USAGE,
            &(struct problem){ .reason = "no_such_lesson",
                               .phrase = N_("There is no such lesson. Type learn for the list.") });
    } else if (*request->rest != '\0' && (!parse_number(request->rest, &page) || page < 1 ||
                                          page > course_chapter(chapter)->page_count)) {
        refuse(request->player, ERR_USAGE,
               &(struct problem){ .reason = "no_such_page",
                                  .n = course_chapter(chapter)->page_count,
                                  .phrase = N_("The pages of that lesson go from 1 to {n}.") });
    } else {
        lesson_open(request, chapter, (size_t)page - 1);
    }
}

static void command_answer(struct request *request)
{
    if (!lesson_answer(request->player, request->rest))
        refuse_because(request->player, "no_question",
                       N_("No question is waiting. Type learn for the lessons."));
}

handler *const learn_handlers[COMMAND_COUNT] = {
    [COMMAND_learn] = command_learn,
    [COMMAND_answer] = command_answer,
};
