/* The sandbox and the lessons, as the rest of the core meets them. */
#ifndef RR_LEARN_H
#define RR_LEARN_H

struct player;

/* The design as a puzzle; NULL unless the player is in the sandbox right now. */
const struct puzzle *sandbox_puzzle(const struct player *player);
/* The open lesson, even beneath a show; or NULL. */
struct lesson *lesson_of(const struct player *player);
#endif
