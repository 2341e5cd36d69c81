#include "daemon/core/player/reply.h"

#include "daemon/core/player/pending.h"
#include "daemon/core/player/player.h"

#include <assert.h>

void reply_send(struct player *player, const struct message *message)
{
    const enum message_kind kind = message_type(message->id)->kind;
    if (player->link.client != NULL && !player->link.leaving)
        player->link.ops->deliver(player->link.client, message);
    if (kind != MESSAGE_OK && kind != MESSAGE_ERR)
        return;
    player->core->counts.refusals += kind == MESSAGE_ERR;
    player->pending.warned = message->id == ERR_CONFIRM;
    player->pending.open = false;
    /* A running handler still reads its line, so then the dispatcher cleans up afterwards. */
    if (player != player->core->dispatching) {
        pending_drop(player);
        pending_wake(player);
    }
}

void reply(struct player *player, enum message_id id, struct fields fields)
{
    reply_send(player, &(struct message){ .id = id, .fields = fields });
}

void reply_words(struct player *player, enum message_id id, const char *words, struct fields fields)
{
    reply_send(player, &(struct message){ .id = id, .fields = fields, .words = words });
}

void reply_paragraph(struct player *player, const char *words, struct fields fields)
{
    reply_words(player, ROW_WORDS, words, fields);
}

struct fields reply_join(struct field all[MAX_JOINED_FIELDS], struct fields first,
                         struct fields more)
{
    assert(first.count + more.count <= MAX_JOINED_FIELDS);
    for (size_t i = 0; i < first.count; i++)
        all[i] = first.items[i];
    for (size_t i = 0; i < more.count; i++)
        all[first.count + i] = more.items[i];
    return (struct fields){ all, first.count + more.count };
}
