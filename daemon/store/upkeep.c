#include "daemon/store/upkeep.h"

#include "daemon/store/honours.h"
#include "daemon/store/logins.h"

#include <errno.h>
#include <fcntl.h>
#include <libgen.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

enum job_status upkeep_expire(struct store *store, struct job *job)
{
    /* ?1 is the rows left in the slice and ?2 the time; ?3 and ?4 are the limits for clubs and
     * guests. Each step begins only once those before it have nothing left to do. */
    static const char *const steps[] = {
        "UPDATE runs SET club = 0 WHERE seq IN (SELECT r.seq FROM clubs c CROSS JOIN runs r"
        " ON r.club = c.id AND r.club <> 0 WHERE c.used < ?3 LIMIT ?1)",
        "DELETE FROM sheets WHERE rowid IN (SELECT s.rowid FROM clubs c CROSS JOIN sheets s"
        " ON s.club = c.id WHERE c.used < ?3 LIMIT ?1)",
        "DELETE FROM clubs WHERE id IN (SELECT id FROM clubs WHERE used < ?3 LIMIT ?1)",
        "DELETE FROM runs WHERE seq IN (SELECT seq FROM runs INDEXED BY runs_expiring"
        " WHERE account = 0 AND club = 0 AND finished < ?4 LIMIT ?1)",
        "DELETE FROM adoptions WHERE guest IN"
        " (SELECT guest FROM adoptions WHERE adopted < ?3 LIMIT ?1)",
        "DELETE FROM attempts WHERE rowid IN"
        " (SELECT rowid FROM attempts WHERE day < ?3 / 86400 LIMIT ?1)",
        "DELETE FROM challenges WHERE id IN"
        " (SELECT id FROM challenges WHERE answer = 0 AND made < ?3 LIMIT ?1)",
        "DELETE FROM sanctions WHERE rowid IN"
        " (SELECT rowid FROM sanctions WHERE until BETWEEN 1 AND ?2 LIMIT ?1)",
        "DELETE FROM invitations WHERE number IN (SELECT number FROM invitations"
        " WHERE until BETWEEN 1 AND ?2 OR uses BETWEEN 1 AND used LIMIT ?1)",
    };
    struct expire_job *const expire = (struct expire_job *)job;
    int left = logins_adopt_pending(store) ? 0 : SLICE_ROWS;
    left = honours_crown_weeks(store, DAY_OF(expire->now), left);
    for (size_t i = 0; i < COUNT(steps) && left > 0; i++)
        left -= sql_do(store, steps[i],
                       VALUES(INT(left), INT(expire->now), INT(LAPSED_BEFORE(expire->now)),
                              INT(expire->now - (int64_t)expire->guest_days * SECONDS_A_DAY)));
    expire->more = left == 0;
    return JOB_DONE;
}

/* So that the file's name outlives a power cut too. Not every file system can. */
static void sync_folder_of(const char *path)
{
    char copy[BACKUP_PATH_SIZE];
    COPY_TEXT(copy, path);
    const int folder = open(dirname(copy), O_RDONLY | O_DIRECTORY | O_CLOEXEC);
    if (folder < 0)
        return;
    fsync(folder);
    close(folder);
}

enum job_status upkeep_back_up(struct store *store, struct job *job)
{
    struct backup_job *const backup = (struct backup_job *)job;
    const int file = open(backup->path, O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, S_IRUSR | S_IWUSR);
    if (file < 0) {
        COPY_TEXT(backup->cause, strerror(errno));
        return JOB_FAILED;
    }
    /* SQLite would read a relative name that begins with "file:" as a URI. */
    sql_do(store, "VACUUM INTO iif(?1 GLOB '/*', ?1, './' || ?1)", VALUES(TEXT(backup->path)));
    struct stat status = { 0 };
    if (fsync(file) != 0 || fstat(file, &status) != 0)
        sql_fail(store, SQLITE_IOERR, strerror(errno));
    close(file);
    if (store->error != SQLITE_OK) {
        COPY_TEXT(backup->cause, store->cause);
        unlink(backup->path);
        return JOB_FAILED;
    }
    sync_folder_of(backup->path);
    backup->bytes = (uint64_t)status.st_size;
    return JOB_DONE;
}
