/* An item of news as a phrase and its fields. */
#ifndef RR_NEWS_WORDS_H
#define RR_NEWS_WORDS_H
#include "daemon/core/records/news.h"
#include "protocol/base/fields.h"
#include "protocol/engine/code.h"

enum { NEWS_KEYS = 9 };

struct news_space {
    struct field items[NEWS_KEYS];
    char text[PUZZLE_CODE_SIZE];
};

const char *news_words_of(const struct news_item *item);
struct fields news_words_fields(const struct news_item *item, struct news_space *space);
/* Lasts until the end of the enclosing block. */
#define NEWS_FIELDS(item) news_words_fields(item, &(struct news_space){ 0 })
#endif
