#include "daemon/store/accounts.h"

#include "daemon/store/honours.h"
#include "daemon/store/row.h"

#include <string.h>

bool accounts_name(struct store *store, uint64_t account, struct name *name)
{
    struct rows rows =
        sql_query(store, "SELECT key, name FROM accounts WHERE id = ?", VALUES(INT(account)));
    const bool found = sql_next(&rows);
    if (found)
        row_name(&rows, name);
    sql_end(&rows);
    return found;
}

static void row_sanction(struct rows *rows, struct sanction *sanction)
{
    sanction->kind = (enum sanction_kind)row_below(rows, SANCTION_MUTE + 1);
    sanction->account = row_number(rows);
    size_t length;
    const void *const address = row_blob(rows, &length);
    if (length == ADDRESS_BYTES)
        memcpy(sanction->range.address, address, length);
    sanction->range.bits = (uint8_t)row_below(rows, 8 * ADDRESS_BYTES + 1);
    sanction->until = row_signed(rows);
    ROW_TEXT(rows, sanction->reason);
    row_name(rows, &sanction->name);
    ROW_TEXT(rows, sanction->by);
}

/* A limit of -1 is none. */
static bool load_names(struct store *store, struct roster_job *roster, int64_t limit)
{
    struct rows rows = sql_query(
        store,
        "SELECT id, key, name, moderator, created FROM accounts ORDER BY id LIMIT ? OFFSET ?",
        VALUES(INT(limit), INT(roster->skipped)));
    while (sql_next(&rows)) {
        struct roster_name *const entry = APPEND(store, roster->names, roster->name_count);
        if (entry == NULL)
            return false;
        entry->account = row_number(&rows);
        row_name(&rows, &entry->name);
        entry->moderator = row_flag(&rows);
        entry->created = row_signed(&rows);
    }
    return true;
}

enum job_status accounts_list(struct store *store, struct job *job)
{
    return load_names(store, (struct roster_job *)job, ACCOUNTS_PAGE + 1) ? JOB_DONE : JOB_FAILED;
}

enum job_status accounts_load_roster(struct store *store, struct job *job)
{
    struct roster_job *const roster = (struct roster_job *)job;
    if (!load_names(store, roster, -1))
        return JOB_FAILED;
    struct rows rows = sql_query(
        store,
        "SELECT kind, account, address, bits, until, reason, key, name, moderator FROM sanctions"
        " ORDER BY rowid",
        NO_VALUES);
    while (sql_next(&rows)) {
        struct sanction *const sanction = APPEND(store, roster->sanctions, roster->sanction_count);
        if (sanction == NULL)
            return JOB_FAILED;
        row_sanction(&rows, sanction);
    }
    return JOB_DONE;
}

enum job_status accounts_find(struct store *store, struct job *job)
{
    struct account_job *const account = (struct account_job *)job;
    struct rows rows = sql_query(
        store, "SELECT id, name, verifier, lang, brief, ascii, mono FROM accounts WHERE key = ?",
        VALUES(TEXT(account->name.key)));
    if (!sql_next(&rows))
        return JOB_NOT_FOUND;
    account->id = row_number(&rows);
    ROW_TEXT(&rows, account->name.shown);
    ROW_TEXT(&rows, account->verifier.text);
    row_style(&rows, &account->style);
    return JOB_DONE;
}

enum job_status accounts_save_secret(struct store *store, struct job *job)
{
    const struct account_job *const account = (struct account_job *)job;
    const int changed = sql_do(store, "UPDATE accounts SET verifier = ? WHERE id = ?",
                               VALUES(TEXT(account->verifier.text), INT(account->id)));
    return changed ? JOB_DONE : JOB_NOT_FOUND;
}

enum job_status accounts_save_style(struct store *store, struct job *job)
{
    const struct account_job *const account = (struct account_job *)job;
    const int changed =
        sql_do(store, "UPDATE accounts SET lang = ?, brief = ?, ascii = ?, mono = ? WHERE id = ?",
               VALUES(STYLE_VALUES(account->style), INT(account->id)));
    return changed ? JOB_DONE : JOB_NOT_FOUND;
}

enum job_status accounts_save_role(struct store *store, struct job *job)
{
    const struct account_job *const account = (struct account_job *)job;
    const int changed = sql_do(store, "UPDATE accounts SET moderator = ? WHERE id = ?",
                               VALUES(INT(account->moderator), INT(account->id)));
    return changed ? JOB_DONE : JOB_NOT_FOUND;
}

enum job_status accounts_delete(struct store *store, struct job *job)
{
    /* What refers to runs goes before them. ?1 is the account, and ?2 the size of a slice. */
    static const char *const steps[] = {
        "DELETE FROM ranks WHERE account = ?1 AND board IN"
        " (SELECT board FROM ranks WHERE account = ?1 LIMIT ?2)",
        "DELETE FROM challenges WHERE id IN"
        " (SELECT id FROM challenges WHERE sender = ?1 OR receiver = ?1 LIMIT ?2)",
        "DELETE FROM runs WHERE seq IN (SELECT seq FROM runs WHERE account = ?1 LIMIT ?2)",
        "DELETE FROM sheets WHERE rowid IN (SELECT rowid FROM sheets WHERE account = ?1 LIMIT ?2)",
        "UPDATE rated SET account = 0 WHERE id IN (SELECT id FROM rated WHERE account = ?1 LIMIT "
        "?2)",
    };
    struct account_job *const account = (struct account_job *)job;
    const struct values values = VALUES(INT(account->id), INT(SLICE_ROWS));
    account->more = false;
    for (size_t i = 0; i < COUNT(steps) && !account->more; i++)
        account->more = sql_do(store, steps[i], values) == SLICE_ROWS;
    if (account->more)
        return JOB_DONE;
    honours_forget(store, account->id);
    sql_do(store, "UPDATE clubs SET owner = 0 WHERE owner = ? AND owner <> 0", values);
    sql_do(store, "DELETE FROM saved_seats WHERE account = ?", values);
    sql_do(store, "DELETE FROM saved_entrants WHERE account = ?", values);
    store->wants_scrub = true;
    /* Its adoptions stay, so that a run which is saved late is dropped too. */
    sql_do(store, "DELETE FROM sanctions WHERE account = ?", values);
    return sql_do(store, "DELETE FROM accounts WHERE id = ?", values) ? JOB_DONE : JOB_NOT_FOUND;
}
