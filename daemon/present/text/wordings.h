/* How each message is put into words, by subject. text.c collects the tables. */
#ifndef RR_TEXT_WORDINGS_H
#define RR_TEXT_WORDINGS_H
#include "daemon/present/text/page.h"

/* Words one message. Each subject's file has a table of them, mostly NULL. */
typedef void wording(struct page *page);
extern wording *const account_wordings[MESSAGE_COUNT];
extern wording *const club_wordings[MESSAGE_COUNT];
extern wording *const cup_wordings[MESSAGE_COUNT];
extern wording *const help_wordings[MESSAGE_COUNT];
extern wording *const learn_wordings[MESSAGE_COUNT];
extern wording *const list_wordings[MESSAGE_COUNT];
extern wording *const play_wordings[MESSAGE_COUNT];
extern wording *const race_wordings[MESSAGE_COUNT];
extern wording *const room_wordings[MESSAGE_COUNT];
extern wording *const show_wordings[MESSAGE_COUNT];
extern wording *const sprint_wordings[MESSAGE_COUNT];
#endif
