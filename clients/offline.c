#include "clients/offline.h"

#include <errno.h>
#include <fcntl.h>
#include <string.h>
#include <time.h>
#include <unistd.h>

#include "clients/console.h"
#include "protocol/engine/sprint.h"

enum { DAY_SECONDS = 86400 };

bool offline_puzzle(const char *code, struct puzzle *puzzle, struct search_table **table)
{
    struct recipe recipe;
    struct problem why;
    *table = NULL;
    if (!code_parse(code, (int32_t)(time(NULL) / DAY_SECONDS), &recipe, &why))
        return console_fail(why.phrase, FIELDS(PROBLEM_FIELDS(&why)));
    if (recipe.sprint)
        return console_fail(sprint_is_no_puzzle().phrase, NO_FIELDS);
    if (recipe_lacks_seed(&recipe)) {
        char bare[PUZZLE_CODE_SIZE];
        return console_fail(N_("Name the seed too, as in {puzzle}/42."),
                            FIELDS(STR("puzzle", code_text(&recipe, bare))));
    }
    return search_make_puzzle(&recipe, table, puzzle, &why) ||
           console_fail(why.phrase, FIELDS(PROBLEM_FIELDS(&why)));
}

static size_t read_file(void *context, char *bytes, size_t size)
{
    struct text_file *file = context;
    ssize_t got = 0;
    do
        got = read(file->fd, bytes, size);
    while (got < 0 && errno == EINTR);
    if (got < 0)
        file->error = errno;
    return got < 0 ? 0 : (size_t)got;
}

bool text_file_open(struct text_file *file, const char *path, size_t max_line)
{
    const bool standard = strcmp(path, "-") == 0;
    *file = (struct text_file){
        .name = standard ? tr(console_lang(), "standard input") : path,
        .fd = standard ? STDIN_FILENO : open(path, O_RDONLY | O_CLOEXEC),
    };
    if (file->fd >= 0 && (file->lines = decoder_new(read_file, file, max_line)) != NULL)
        return true;
    file->error = errno;
    return text_file_close(file);
}

bool text_file_close(struct text_file *file)
{
    decoder_free(file->lines);
    file->lines = NULL;
    if (file->fd > STDIN_FILENO)
        close(file->fd);
    errno = file->error;
    return file->error == 0 || console_fail_system(N_("Cannot read {name}: {cause}."), file->name);
}
