#include "daemon/core/account/roster.h"

#include "daemon/core/account/account.h"
#include "daemon/core/base/state.h"
#include "daemon/core/records/account_jobs.h"

#include <stdlib.h>
#include <string.h>

struct registered {
    struct index_entry entry;
    uint64_t account;
    bool moderator;
    char text[]; /* the key, then the name as shown, each with its NUL */
};

static struct registered *member_find(const struct core *core, const char *key)
{
    struct index_entry *const entry = index_find(&core->accounts->names, key, strlen(key));
    return entry != NULL ? CONTAINER_OF(entry, struct registered, entry) : NULL;
}

uint64_t roster_find(const struct core *core, const char *key)
{
    const struct registered *const member = member_find(core, key);
    return member != NULL ? member->account : 0;
}

const char *roster_shown(const struct core *core, const char *key)
{
    const struct registered *const member = member_find(core, key);
    return member != NULL ? member->text + member->entry.length + 1 : NULL;
}

bool roster_add(struct core *core, uint64_t account, const struct name *name)
{
    const size_t key_size = strlen(name->key) + 1;
    const size_t shown_size = strlen(name->shown) + 1;
    struct registered *const member = calloc(1, sizeof *member + key_size + shown_size);
    if (member == NULL)
        return false;
    roster_remove(core, name->key);
    member->account = account;
    memcpy(member->text, name->key, key_size);
    memcpy(member->text + key_size, name->shown, shown_size);
    index_add(&core->accounts->names, &member->entry, member->text, key_size - 1);
    return true; /* NOLINT(clang-analyzer-unix.Malloc): the index holds it by its entry. */
}

void roster_set_moderator(struct core *core, const char *key, bool moderator)
{
    struct registered *const member = member_find(core, key);
    if (member != NULL)
        member->moderator = moderator;
}

bool roster_is_moderator(const struct core *core, const char *key)
{
    const struct registered *const member = member_find(core, key);
    return member != NULL && member->moderator;
}

static void member_free(struct index_entry *entry, void *names)
{
    index_remove(names, entry);
    free(CONTAINER_OF(entry, struct registered, entry));
}

void roster_remove(struct core *core, const char *key)
{
    struct registered *const member = member_find(core, key);
    if (member != NULL)
        member_free(&member->entry, &core->accounts->names);
}

void roster_free(struct core *core)
{
    struct index *const names = &core->accounts->names;
    index_each(names, member_free, names);
    index_free(names);
}

void roster_job_release(struct job *job)
{
    free(((struct roster_job *)job)->names);
    free(((struct roster_job *)job)->sanctions);
}
