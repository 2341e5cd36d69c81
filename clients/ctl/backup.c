#include "clients/ctl/backup.h"

#include "protocol/control/control.h"
#include "protocol/control/facts.h"

#include <errno.h>
#include <fcntl.h>
#include <stdio.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#define PARTIAL_DATABASE DATABASE_FILE ".partial"

enum { BLOCK_SIZE = 64 * 1024, BACKUP_SECONDS = 3600 };

static const struct {
    const char *name;
    bool needed;
} keys[] = {
    { SIGNING_KEY_FILE, true },
    { OWN_CERTIFICATE_FILE, false },
    { OWN_KEY_FILE, false },
};

/* Root may be the one copying, so take only what the daemon's user could have read itself. */
static int open_own(const char *name)
{
    const int file = open(name, O_RDONLY | O_NOFOLLOW | O_NONBLOCK);
    if (file < 0)
        return -1;
    struct stat status;
    struct stat daemon;
    if (fstat(file, &status) == 0 && lstat(CONTROL_SOCKET, &daemon) == 0 &&
        S_ISREG(status.st_mode) &&
        (status.st_uid == daemon.st_uid || (status.st_mode & S_IROTH) != 0))
        return file;
    close(file);
    errno = EPERM;
    return -1;
}

static bool copy_bytes(int from, int to)
{
    char block[BLOCK_SIZE];
    ssize_t length = 0;
    while ((length = read(from, block, sizeof block)) > 0) {
        for (ssize_t done = 0; done < length;) {
            const ssize_t written = write(to, block + done, (size_t)(length - done));
            if (written < 0)
                return false;
            done += written;
        }
    }
    return length == 0 && fsync(to) == 0;
}

static bool copy_file(int from, int directory, const char *name)
{
    const int to = openat(directory, name, O_WRONLY | O_CREAT | O_EXCL, 0600);
    const bool copied = to >= 0 && copy_bytes(from, to);
    if (to >= 0)
        close(to);
    return copied;
}

/* Returns the name of the file that failed, or NULL. */
static const char *copy_all(int directory, int snapshot)
{
    if (mkdirat(directory, TLS_FOLDER, 0700) != 0)
        return TLS_FOLDER;
    for (size_t i = 0; i < COUNT(keys); i++) {
        const int key = open_own(keys[i].name);
        const bool done =
            key < 0 ? errno == ENOENT && !keys[i].needed : copy_file(key, directory, keys[i].name);
        if (key >= 0)
            close(key);
        if (!done)
            return keys[i].name;
    }
    /* Named last, so that an interrupted backup cannot pass for a whole one. */
    if (!copy_file(snapshot, directory, PARTIAL_DATABASE) ||
        renameat(directory, PARTIAL_DATABASE, directory, DATABASE_FILE) != 0 ||
        fsync(directory) != 0)
        return DATABASE_FILE;
    return NULL;
}

static void remove_all(int directory, const char *path)
{
    for (size_t i = 0; i < COUNT(keys); i++)
        unlinkat(directory, keys[i].name, 0);
    unlinkat(directory, PARTIAL_DATABASE, 0);
    unlinkat(directory, DATABASE_FILE, 0);
    unlinkat(directory, TLS_FOLDER, AT_REMOVEDIR);
    rmdir(path);
}

/* The daemon answers with the name of a snapshot, which it removes when we hang up. */
static void fetch(const char *data, int directory, struct outcome *outcome)
{
    struct buffer request = { 0 };
    buffer_text(&request, "backup here\n");
    FILE *const daemon = call_send(data, &request, BACKUP_SECONDS, outcome);
    buffer_free(&request);
    if (outcome->status == STATUS_DONE) {
        const int snapshot = open_own(buffer_string(&outcome->text));
        const char *const failed = snapshot < 0 ? "the snapshot" : copy_all(directory, snapshot);
        buffer_clear(&outcome->text);
        if (failed != NULL) {
            outcome->status = STATUS_REFUSED;
            buffer_printf(&outcome->text, "No backup was made: cannot copy %s: %s.\n", failed,
                          strerror(errno));
        }
        if (snapshot >= 0)
            close(snapshot);
    }
    if (daemon != NULL)
        fclose(daemon);
}

void backup_make(const char *data, const char *path, struct outcome *outcome)
{
    const int directory = mkdir(path, 0700) == 0 ? open(path, O_RDONLY | O_DIRECTORY) : -1;
    if (directory < 0) {
        outcome->status = STATUS_REFUSED;
        buffer_printf(&outcome->text, "Cannot make the directory %s: %s.%s\n", path,
                      strerror(errno),
                      errno == EEXIST ? " A backup replaces nothing: give it a new name." : "");
        return;
    }
    fetch(data, directory, outcome);
    if (outcome->status == STATUS_DONE) {
        buffer_printf(&outcome->text, "Backed up the database and the keys to %s.\n", path);
        facts_add(&outcome->facts, FIELDS(STR("path", path)));
    } else {
        remove_all(directory, path);
    }
    close(directory);
}
