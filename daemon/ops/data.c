#include "daemon/ops/data.h"

#include "daemon/config/config.h"
#include "daemon/log/log.h"
#include "protocol/control/control.h"

#include <dirent.h>
#include <errno.h>
#include <fcntl.h>
#include <grp.h>
#include <pwd.h>
#include <sodium.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <unistd.h>

#define NEW_KEY_FILE SIGNING_KEY_FILE ".new"

enum { SEED_HEX = 2 * crypto_sign_SEEDBYTES, KEY_FILE_BYTES = 256 };

_Static_assert(SIGNING_KEY_BYTES == crypto_sign_SECRETKEYBYTES, "the key is libsodium's");

static const char *const own_files[] = {
    DATABASE_FILE, DATABASE_FILE "-wal", DATABASE_FILE "-shm", SIGNING_KEY_FILE, NEW_KEY_FILE,
    TLS_FOLDER,    OWN_CERTIFICATE_FILE, OWN_KEY_FILE,         CONTROL_SOCKET,
};

bool identity_find(const char *user, struct identity *identity, struct buffer *why)
{
    *identity = (struct identity){ .uid = geteuid(), .gid = getegid() };
    if (user[0] == '\0')
        return true;
    const struct passwd *const entry = getpwnam(user);
    if (entry == NULL) {
        buffer_printf(why, "there is no user %s; make one with: useradd --system %s\n", user, user);
        return false;
    }
    if (entry->pw_uid == identity->uid)
        return true;
    if (identity->uid != 0) {
        buffer_printf(why, "only root can become %s; start as root, or clear server.user\n", user);
        return false;
    }
    *identity = (struct identity){ user, entry->pw_uid, entry->pw_gid };
    return true;
}

bool identity_assume(const struct identity *identity, struct buffer *why)
{
    if (identity->name == NULL)
        return true;
    if (initgroups(identity->name, identity->gid) != 0 || setgid(identity->gid) != 0 ||
        setuid(identity->uid) != 0) {
        buffer_printf(why, "cannot become %s: %s\n", identity->name, strerror(errno));
        return false;
    }
    if (setuid(0) == 0) {
        buffer_printf(why, "could still return to root after becoming %s\n", identity->name);
        return false;
    }
    return true;
}

bool data_choose(struct settings *settings, const struct identity *identity, struct buffer *why)
{
    if (settings->server_data[0] != '\0')
        return true;
    struct buffer path = { 0 };
    if (identity->name != NULL ||
        !control_default_data(getenv("XDG_STATE_HOME"), getenv("HOME"), &path))
        buffer_text(&path, SYSTEM_DATA);
    const bool fits = !path.failed && path.length < sizeof settings->server_data;
    if (fits)
        COPY_TEXT(settings->server_data, path.data);
    else
        buffer_text(why, "the default data directory's path is too long; name one with --data\n");
    buffer_free(&path);
    return fits;
}

/* Another user has to pass through the parents, which a umask of 077 would forbid. */
static bool make_directory(const char *path, bool for_another)
{
    char parent[SETTING_TEXT_SIZE];
    COPY_TEXT(parent, path);
    for (char *slash = strchr(parent + 1, '/'); slash != NULL; slash = strchr(slash + 1, '/')) {
        *slash = '\0';
        if (mkdir(parent, 0700) == 0 ? for_another && chmod(parent, 0755) != 0 : errno == EACCES)
            return false;
        *slash = '/';
    }
    return mkdir(path, 0700) == 0 || errno == EEXIST;
}

static bool is_own_name(const char *name)
{
    for (size_t i = 0; i < COUNT(own_files); i++) {
        if (strcmp(name, own_files[i]) == 0)
            return true;
    }
    return strcmp(name, ".") == 0 || strcmp(name, "..") == 0 || strcmp(name, "lost+found") == 0;
}

/* `--data /tmp` or `--data ~` must not change that folder's owner or mode. */
static bool is_ours_alone(const struct stat *status)
{
    DIR *const listing = (status->st_mode & S_ISVTX) == 0 ? opendir(".") : NULL;
    if (listing == NULL)
        return false;
    const struct dirent *entry = readdir(listing);
    while (entry != NULL && is_own_name(entry->d_name))
        entry = readdir(listing);
    const bool ours = entry == NULL;
    closedir(listing);
    return ours;
}

/* Only while root alone can write there, so nobody can swap a file for a link meanwhile. */
static bool hand_over(const struct identity *identity)
{
    struct stat status;
    const bool tls_is_roots =
        lstat(TLS_FOLDER, &status) == 0 && S_ISDIR(status.st_mode) && status.st_uid == 0;
    for (size_t i = 0; i < COUNT(own_files); i++) {
        const char *const file = own_files[i];
        if ((strchr(file, '/') == NULL || tls_is_roots) && lstat(file, &status) == 0 &&
            (S_ISDIR(status.st_mode) || status.st_nlink == 1) &&
            lchown(file, identity->uid, identity->gid) != 0)
            return false;
    }
    return chown(".", identity->uid, identity->gid) == 0;
}

static bool make_private(const char *path, const struct identity *identity)
{
    struct stat status;
    if (stat(".", &status) != 0)
        return false;
    const bool ours = status.st_uid == geteuid() && is_ours_alone(&status);
    if ((status.st_mode & 077) != 0 && !(ours && chmod(".", 0700) == 0))
        log_warning("data_shared",
                    FIELDS(STR("data", path), STR("advice", "others can list it: chmod 700 it")));
    return !ours || identity->name == NULL || hand_over(identity);
}

int data_open(const char *path, const struct identity *identity, struct buffer *why)
{
    if (!make_directory(path, identity->name != NULL)) {
        buffer_printf(why, "cannot make the data directory %s: %s; name another with --data\n",
                      path, strerror(errno));
        return -1;
    }
    const int directory = open(path, O_RDONLY | O_DIRECTORY | O_CLOEXEC);
    if (directory >= 0 && flock(directory, LOCK_EX | LOCK_NB) == 0 && fchdir(directory) == 0 &&
        make_private(path, identity))
        return directory;

    if (errno == EWOULDBLOCK)
        buffer_printf(why,
                      "the data directory %s is in use by another ringraced; stop that one, or "
                      "give this one its own with --data\n",
                      path);
    else
        buffer_printf(why, "cannot use the data directory %s: %s\n", path, strerror(errno));
    if (directory >= 0)
        close(directory);
    return -1;
}

/* Renamed into place, so that a crash cannot leave half a key. */
static bool write_seed(const unsigned char seed[crypto_sign_SEEDBYTES])
{
    char hex[SEED_HEX + 1];
    sodium_bin2hex(hex, sizeof hex, seed, crypto_sign_SEEDBYTES);
    hex[SEED_HEX] = '\n';
    const int file = open(NEW_KEY_FILE, O_WRONLY | O_CREAT | O_TRUNC | O_NOFOLLOW, 0600);
    errno = file < 0 ? errno : ENOSPC; /* a short write sets none */
    const bool written = file >= 0 && write(file, hex, sizeof hex) == sizeof hex &&
                         fsync(file) == 0 && rename(NEW_KEY_FILE, SIGNING_KEY_FILE) == 0;
    sodium_memzero(hex, sizeof hex);
    if (file >= 0)
        close(file);
    return written;
}

static bool find_seed(const char *path, unsigned char seed[crypto_sign_SEEDBYTES],
                      struct buffer *why)
{
    struct buffer text = { 0 };
    size_t length = 0;
    const char *fault = NULL;
    if (config_read_file(SIGNING_KEY_FILE, KEY_FILE_BYTES, &text)) {
        if (sodium_hex2bin(seed, crypto_sign_SEEDBYTES, buffer_string(&text), text.length, "\r\n",
                           &length, NULL) != 0 ||
            length != crypto_sign_SEEDBYTES)
            fault = "it is damaged; restore it from a backup, or remove it to get a new key";
        sodium_memzero(text.data, text.length);
    } else if (errno == ENOENT) {
        randombytes_buf(seed, crypto_sign_SEEDBYTES);
        fault = write_seed(seed) ? NULL : strerror(errno);
    } else {
        fault = strerror(errno);
    }
    if (fault != NULL)
        buffer_printf(why, "cannot use %s/" SIGNING_KEY_FILE ": %s\n", path, fault);
    buffer_free(&text);
    return fault == NULL;
}

bool data_signing_key(const char *path, unsigned char key[SIGNING_KEY_BYTES], struct buffer *why)
{
    unsigned char seed[crypto_sign_SEEDBYTES];
    unsigned char public_key[crypto_sign_PUBLICKEYBYTES];
    const bool found = find_seed(path, seed, why);
    if (found)
        crypto_sign_seed_keypair(public_key, key, seed);
    sodium_memzero(seed, sizeof seed);
    return found;
}
