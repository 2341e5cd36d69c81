#include "daemon/present/text/unsaved.h"

#include <string.h>

bool unsaved_explain(struct buffer *out, enum lang lang, const struct message *answer)
{
    const struct fields fields = answer->fields;
    const char *const setting = fields_text(fields, "setting");
    if (fields_find(fields, "saved") == NULL || fields_number(fields, "saved") != 0)
        return false;
    phrase_add(out, lang,
               answer->id == OK_JOIN || answer->id == OK_ROOM
                   ? N_("The server could not save the room's settings, so they hold only until it "
                        "is empty.")
                   : N_("The server could not save this result."),
               fields);
    if (*setting == '\0')
        return true;
    buffer_char(out, ' ');
    phrase_add(out, lang,
               strcmp(setting, "limits.database_megabytes") == 0
                   ? N_("Its database is full ({setting} = {limit}): please tell the operator.")
                   : N_("A day's share of its storage is used up ({setting} = {limit}); saving "
                        "goes on within a day."),
               fields);
    return true;
}
