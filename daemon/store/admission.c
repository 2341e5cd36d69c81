#include "daemon/store/admission.h"

#include "daemon/store/row.h"

static enum job_status for_each_sanction(struct store *store, const struct job *job,
                                         const char *statement)
{
    const struct sanction_job *const all = (const struct sanction_job *)job;
    for (const struct sanction *each = all->list; each < all->list + all->count; each++) {
        if (each->guest == 0)
            sql_do(store, statement,
                   VALUES(INT(each->kind), INT(each->account),
                          BLOB(each->range.address, ADDRESS_BYTES), INT(each->range.bits),
                          INT(each->until), TEXT(each->reason), TEXT(each->name.key),
                          TEXT(each->name.shown), TEXT(each->by)));
    }
    return JOB_DONE;
}

enum job_status admission_save_sanction(struct store *store, struct job *job)
{
    return for_each_sanction(store, job,
                             "INSERT OR REPLACE INTO sanctions VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?)");
}

enum job_status admission_lift_sanction(struct store *store, struct job *job)
{
    return for_each_sanction(
        store, job,
        "DELETE FROM sanctions WHERE kind = ? AND account = ? AND address = ? AND bits = ?");
}

#define STILL_GOOD " (until = 0 OR until > ?1) AND (uses = 0 OR used < uses) "

enum job_status admission_add_invitation(struct store *store, struct job *job)
{
    struct invitation_job *const add = (struct invitation_job *)job;
    sql_do(store, "INSERT INTO invitations (digest, uses, used, until) VALUES (?, ?, 0, ?)",
           VALUES(TEXT(add->digest), INT(add->invitation.uses), INT(add->invitation.until)));
    add->invitation.number = (uint64_t)sqlite3_last_insert_rowid(store->db);
    return JOB_DONE;
}

enum job_status admission_use_invitation(struct store *store, struct job *job)
{
    struct invitation_job *const use = (struct invitation_job *)job;
    use->invitation.number = (uint64_t)sql_number(
        store, "SELECT number FROM invitations WHERE" STILL_GOOD "AND digest = ?2",
        VALUES(INT(use->now), TEXT(use->digest)));
    const int used = sql_do(store, "UPDATE invitations SET used = used + 1 WHERE number = ?",
                            VALUES(INT(use->invitation.number)));
    return used ? JOB_DONE : JOB_NOT_FOUND;
}

enum job_status admission_revoke_invitation(struct store *store, struct job *job)
{
    const struct invitation_job *const revoke = (struct invitation_job *)job;
    const int deleted =
        sql_do(store, "DELETE FROM invitations WHERE" STILL_GOOD "AND (digest = ?2 OR number = ?3)",
               VALUES(INT(revoke->now), TEXT(revoke->digest), INT(revoke->invitation.number)));
    return deleted ? JOB_DONE : JOB_NOT_FOUND;
}

enum job_status admission_list_invitations(struct store *store, struct job *job)
{
    struct invitation_job *const list = (struct invitation_job *)job;
    struct rows rows = sql_query(
        store, "SELECT number, uses, used, until FROM invitations WHERE" STILL_GOOD "ORDER BY 1",
        VALUES(INT(list->now)));
    while (sql_next(&rows)) {
        struct invitation *const invitation = APPEND(store, list->list, list->count);
        if (invitation == NULL)
            return JOB_FAILED;
        invitation->number = row_number(&rows);
        invitation->uses = row_unsigned(&rows);
        invitation->used = row_unsigned(&rows);
        invitation->until = row_signed(&rows);
    }
    return JOB_DONE;
}
