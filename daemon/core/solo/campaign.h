/* The campaign: a series of levels for each family, where clearing one opens the next. */
#ifndef RR_CAMPAIGN_H
#define RR_CAMPAIGN_H
#include "protocol/engine/position.h"

struct finish;
struct player;
struct puzzle;
struct recipe;

/* 0 until it is cleared. Levels count from 1. */
unsigned campaign_stars(const struct player *player, enum family family, unsigned level);
bool campaign_is_open(const struct player *player, enum family family, unsigned level);
/* The first level that is not cleared, else the first that lacks a star; 0 if there is none. */
unsigned campaign_next_level(const struct player *player, enum family family);
/* Closes the command, and returns true, if the recipe is a level that is not open yet. */
bool campaign_refuses(struct player *player, const struct recipe *recipe);
/* Records a solved level in the player's profile. */
void campaign_score(struct player *player, const struct puzzle *level, struct finish *finish);
#endif
