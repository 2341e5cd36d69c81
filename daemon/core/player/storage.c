#include "daemon/core/player/storage.h"

#include "daemon/core/base/env.h"
#include "daemon/core/player/player.h"

/* An address's guests and its accounts are counted apart, so that no guest stops an account. */
enum subject_kind { GUESTS_AT, ACCOUNTS_AT, ACCOUNT };

struct subject {
    uint64_t account;
    struct range range;
    uint8_t kind;
};

enum { SUBJECT_BYTES = offsetof(struct subject, kind) + 1 }; /* all but the padding */

struct allowance {
    struct subject subject;
    const char *setting;
    uint64_t megabytes;
};

struct ceiling storage_cap(struct core *core)
{
    const uint64_t cap = core->settings->limits_database_megabytes;
    const bool full =
        cap > 0 && core->outside.database_bytes(core->outside.context) >= cap * MEGABYTE;
    const struct ceiling ceiling = { "limits.database_megabytes", cap };
    if (full && !core->ledger.database_full)
        env_log(core, LEVEL_ERROR, "database_full", FIELDS(CEILING_FIELDS(ceiling)));
    core->ledger.database_full = full;
    return full ? ceiling : (struct ceiling){ 0 };
}

/* Returns how many apply to the player. */
static size_t list_allowances(const struct player *player, struct allowance out[2])
{
    const struct settings *const settings = player->core->settings;
    const uint64_t account = player->who.account;
    const uint64_t share =
        ledger_share(player->holder, settings->limits_stored_megabytes_per_address);
    size_t count = 0;
    if (account != 0 && settings->limits_stored_megabytes_per_account > 0)
        out[count++] = (struct allowance){ { .kind = ACCOUNT, .account = account },
                                           "limits.stored_megabytes_per_account",
                                           settings->limits_stored_megabytes_per_account };
    if (share != UINT64_MAX)
        out[count++] = (struct allowance){ { .kind = account != 0 ? ACCOUNTS_AT : GUESTS_AT,
                                             .range = player->holder->range },
                                           "limits.stored_megabytes_per_address",
                                           share };
    return count;
}

static bool is_used_up(const struct core *core, const struct allowance *allowance)
{
    return throttle_wait(&core->ledger.stored, core->now, &allowance->subject, SUBJECT_BYTES,
                         allowance->megabytes * MEGABYTE) > 0;
}

struct ceiling storage_take(const struct player *player, uint64_t bytes)
{
    struct core *const core = player->core;
    const struct ceiling cap = storage_cap(core);
    struct allowance allowances[2];
    const struct allowance *const end = allowances + list_allowances(player, allowances);
    if (cap.setting != NULL)
        return cap;
    for (const struct allowance *each = allowances; each < end; each++) {
        if (is_used_up(core, each))
            return (struct ceiling){ each->setting, each->megabytes };
    }
    for (const struct allowance *each = allowances; each < end; each++) {
        throttle_count(&core->ledger.stored, core->now, &each->subject, SUBJECT_BYTES, bytes);
        if (is_used_up(core, each))
            env_log(core, LEVEL_WARNING, "storage_used_up",
                    FIELDS(STR("setting", each->setting),
                           each->subject.kind == ACCOUNT
                               ? STR("name", player->who.name.shown)
                               : STR("address", range_text(&each->subject.range,
                                                           (char[RANGE_TEXT_SIZE]){ 0 }))));
    }
    return (struct ceiling){ 0 };
}

bool storage_take_unfinished(const struct player *player, const struct trail *trail,
                             uint32_t before)
{
    const uint64_t more = trail->count > before ? trail->count - before : 0;
    return trail->count <= USUAL_STEPS ||
           storage_take(player, more * STORED_STEP_BYTES).setting == NULL;
}
