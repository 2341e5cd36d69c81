#include "daemon/present/screen/worded.h"

#include "daemon/present/screen/paint.h"
#include "daemon/present/screen/slash.h"

#include <string.h>

/* A lesson tells a person to type "next". Here that would be four keys, of which the first and
 * Enter would each turn a page, so these name the keys instead. NULL where the core's words will
 * do. */
static const char *lesson_words(const struct message *message)
{
    static const char *const ways_on[][2] = {
        { "answer", N_("Type a number, or press Enter to be told.") },
        { "page", N_("Press Enter to go on.") },
        { "lesson", N_("That ends this lesson. Press Enter for the one after it.") },
        { "end", N_("That was the last lesson. Now try the campaign, or a race.") },
    };
    const struct fields fields = message->fields;
    const char *const then = fields_text(fields, "then");
    switch (message->id) {
    case ROW_SOLVED:
        return fields_number(fields, "moves") == fields_number(fields, "minimum")
                   ? NULL
                   : N_("Solved in {moves:moves}. It can be done in {minimum}: press R to try.");
    case OK_ANSWER:
        if (strcmp(then, "answer") != 0)
            break;
        return strcmp(fields_text(fields, "too"), "low") == 0
                   ? N_("It is more than that. Try again, or press Enter to be told.")
                   : N_("It is less than that. Try again, or press Enter to be told.");
    case ROW_WAY_ON:
    case OK_LEARN:
    case OK_NEXT:
        break;
    default:
        return NULL;
    }
    for (size_t i = 0; i < COUNT(ways_on); i++) {
        if (strcmp(then, ways_on[i][0]) == 0)
            return ways_on[i][1];
    }
    return NULL;
}

const char *worded_phrase(const struct message *message)
{
    const char *const own = lesson_words(message);
    return own != NULL ? own : message_words(message);
}

const char *worded_note(const struct frame *frame, const char *english, struct fields fields)
{
    paint_phrase(frame, english != NULL ? english : "", fields);
    return slash_commands(&frame->screen->scratch, fields);
}

const char *worded_line(const struct frame *frame, const struct message *message)
{
    return worded_note(frame, worded_phrase(message), message->fields);
}

/* What text mode would print; it lasts as paint_phrase()'s result does. */
static struct buffer *as_text(const struct frame *frame, const struct message *message)
{
    struct screen *const screen = frame->screen;
    buffer_clear(&screen->scratch);
    text_message(&screen->text, screen->player, message, true, &screen->scratch);
    return &screen->scratch;
}

const char *worded_paragraph(const struct frame *frame, const struct message *message)
{
    struct buffer *const text = as_text(frame, message);
    size_t length = 0;
    for (size_t i = 0; i < text->length; i++) {
        const bool space = (unsigned char)text->data[i] <= ' ';
        if (!space || (length > 0 && text->data[length - 1] != ' '))
            text->data[length++] = space ? ' ' : text->data[i];
    }
    if (text->length > 0)
        text->data[length - (length > 0 && text->data[length - 1] == ' ')] = '\0';
    return slash_commands(text, message->fields);
}
