#include "daemon/core/commands/listing.h"

#include <stdlib.h>
#include <string.h>
#include <strings.h>

enum { LAST_PAGE = 100000000 };

static bool read_page(struct request *request, const char *text, struct listing *listing)
{
    if (parse_number(text, &listing->number) && listing->number >= 1 &&
        listing->number <= LAST_PAGE)
        return true;
    refuse(
        request->player, ERR_USAGE,
        &(struct problem){ .reason = "page", .phrase = N_("Pages count from 1, as in: page=2") });
    return false;
}

bool listing_read(struct request *request, struct listing *listing)
{
    static const char page_option[] = "page=";
    *listing = (struct listing){ .number = 1 };
    char word[WORD_SIZE];
    while (request_word(request, word)) {
        const size_t length = strlen(listing->subject);
        if (word_is(word, "apart")) {
            listing->apart = true;
        } else if (strncasecmp(word, page_option, strlen(page_option)) == 0) {
            if (!read_page(request, word + strlen(page_option), listing))
                return false;
        } else if (word_is(word, "page") && request_word(request, word)) {
            if (!read_page(request, word, listing))
                return false;
        } else if (length + 1 + strlen(word) < sizeof listing->subject) {
            listing->subject[length] = ' ';
            memcpy(listing->subject + length + (length > 0), word, strlen(word) + 1);
        } else {
            refuse_usage(request->player);
            return false;
        }
    }
    listing->page.size = request->player->style.machine ? PAGE_MOST : PAGE_FOR_PEOPLE;
    listing->page.skip = (listing->number - 1) * listing->page.size;
    return true;
}

bool listing_ready(struct player *player, const struct job *job)
{
    if (player != NULL && job->status != JOB_DONE)
        reply(player, ERR_STORE_FAILED, NO_FIELDS);
    return player != NULL && job->status == JOB_DONE;
}

void listing_release_runs(struct job *job)
{
    free(((struct list_runs_job *)job)->runs);
}

bool listing_has(struct page page, uint64_t row)
{
    return row >= page.skip && row - page.skip < page.size;
}

void listing_refuse_no_club(struct player *player)
{
    refuse_because(player, "no_club",
                   N_("This room keeps no board. A room that you name does: join friends"));
}
