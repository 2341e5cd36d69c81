/* Calendar days, counted from 1970-01-01, in UTC. */
#include "protocol/engine/code.h"
#include "protocol/engine/typed.h"

#include <stdio.h>
#include <string.h>
#include <time.h>

enum { TM_FIRST_YEAR = 1900, FIRST_YEAR = 2000, LAST_YEAR = 9999, MONTHS = 12, LONGEST_MONTH = 31 };
/* A day is taken at noon: in a zone that counts leap seconds, midnight slips into the day before.
 */
enum { DAY_SECONDS = 86400, NOON = DAY_SECONDS / 2 };

struct date {
    uint32_t year;
    uint32_t month;
    uint32_t day;
};

static const struct {
    const char *word;
    int32_t offset;
} relative_days[] = {
    { "today", 0 },   { "yesterday", -1 }, { "tomorrow", 1 },
    { "сегодня", 0 }, { "вчера", -1 },     { "завтра", 1 },
};

static struct tm noon_of(struct date date)
{
    return (struct tm){ .tm_year = (int)date.year - TM_FIRST_YEAR,
                        .tm_mon = (int)date.month - 1,
                        .tm_mday = (int)date.day,
                        .tm_hour = 12 };
}

static int32_t day_of(struct date date)
{
    struct tm noon = noon_of(date);
    return (int32_t)(timegm(&noon) / DAY_SECONDS);
}

const char *day_text(int32_t day, char out[DAY_TEXT_SIZE])
{
    const time_t noon = (time_t)((int64_t)(day > 0 ? day : 0) * DAY_SECONDS + NOON);
    struct tm date = { 0 };
    (void)gmtime_r(&noon, &date);
    (void)snprintf(out, DAY_TEXT_SIZE, "%04u-%02u-%02u",
                   (unsigned)(date.tm_year + TM_FIRST_YEAR) % 10000,
                   (unsigned)(date.tm_mon + 1) % 100, (unsigned)date.tm_mday % 100);
    return out;
}

unsigned day_of_week(int32_t day)
{
    enum { THURSDAY = 3 };
    return (unsigned)(day % 7 + 7 + THURSDAY) % 7;
}

/* Three numbers with one kind of mark between them, or the eight digits of 20260301. */
static bool read_numbers(const char *at, uint32_t numbers[3], char *mark)
{
    const char *const start = at;
    if (!typed_number(&at, &numbers[0]))
        return false;
    *mark = *at;
    if (*mark == '\0' && at - start == 8) {
        numbers[2] = numbers[0] % 100;
        numbers[1] = numbers[0] / 100 % 100;
        numbers[0] /= 10000;
        return true;
    }
    if (*mark == '\0' || strchr("-/. ", *mark) == NULL)
        return false;
    for (size_t i = 1; i < 3; i++)
        if (*at++ != *mark || !typed_number(&at, &numbers[i]))
            return false;
    return *at == '\0';
}

/* timegm() moves a date such as 31 April on to the day that it would be. */
static bool exists(struct date date)
{
    if (date.year < 1000 || date.year > LAST_YEAR || date.month < 1 || date.month > MONTHS ||
        date.day > LONGEST_MONTH)
        return false;
    struct tm noon = noon_of(date);
    return timegm(&noon) != -1 && noon.tm_mday == (int)date.day;
}

/* Takes a month's English name, or its first three letters or more. 0 if there is none. */
static uint32_t take_month(const char **at)
{
    static const char *const names[MONTHS] = { "january",   "february", "march",    "april",
                                               "may",       "june",     "july",     "august",
                                               "september", "october",  "november", "december" };
    const size_t length = strspn(*at, "abcdefghijklmnopqrstuvwxyz");
    for (uint32_t month = 0; month < MONTHS && length >= 3; month++) {
        if (strncmp(*at, names[month], length) == 0) {
            *at += length;
            return month + 1;
        }
    }
    return 0;
}

/* 1 March 2026, or Mar 1, 2026. */
static bool read_named_month(const char *at, struct date *date)
{
    static const char gaps[] = " ,.-";
    const bool day_first = typed_number(&at, &date->day);
    at += strspn(at, gaps);
    date->month = take_month(&at);
    at += strspn(at, gaps);
    if (!day_first && !typed_number(&at, &date->day))
        return false;
    at += strspn(at, gaps);
    return typed_number(&at, &date->year) && *at == '\0' && exists(*date);
}

static bool read_date(const char *text, struct date *date, struct problem *why)
{
    uint32_t n[3];
    char mark;
    if (read_named_month(text, date))
        return true;
    if (read_numbers(text, n, &mark)) {
        const struct date year_first = { n[0], n[1], n[2] };
        const struct date day_first = { n[2], n[1], n[0] };
        const struct date month_first = { n[2], n[0], n[1] };
        /* Nobody who writes dots puts the month first. */
        const bool american = mark != '.' && exists(month_first);
        if (american && exists(day_first) && n[0] != n[1] && n[2] >= FIRST_YEAR) {
            struct problem both = {
                .reason = "ambiguous",
                .phrase = N_("That date could be {word} or {other}. Type the one you mean."),
            };
            char reading[DAY_TEXT_SIZE];
            day_text(day_of(month_first), both.other);
            return typed_refuse(why, day_text(day_of(day_first), reading), both);
        }
        *date = exists(year_first) ? year_first : american ? month_first : day_first;
        if (exists(*date))
            return true;
    }
    return typed_refuse(
        why, text,
        (struct problem){
            .reason = "bad_date",
            .phrase =
                N_("\"{word}\" is not a date. Write year, month and day, as in 2026-03-01.") });
}

bool day_parse(const char *text, int32_t today, int32_t *day, struct problem *why)
{
    char tidy[TYPED_SIZE];
    (void)typed_tidy(text, tidy); /* what does not fit is no date either */
    for (size_t i = 0; i < COUNT(relative_days); i++) {
        if (strcmp(tidy, relative_days[i].word) == 0) {
            *day = today + relative_days[i].offset;
            return true;
        }
    }
    struct date date = { 0 };
    if (!read_date(tidy, &date, why))
        return false;
    if (date.year < FIRST_YEAR)
        return typed_refuse(
            why, tidy,
            (struct problem){ .reason = "too_early",
                              .phrase =
                                  N_("The dailies begin on 2000-01-01. Choose a later day.") });
    *day = day_of(date);
    return true;
}
