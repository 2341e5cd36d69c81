#include "daemon/ops/check.h"

#include "daemon/config/options.h"
#include "daemon/net/certificate_facts.h"
#include "daemon/net/listeners.h"
#include "daemon/net/tls_context.h"
#include "daemon/ops/data.h"
#include "daemon/ops/unit.h"
#include "protocol/control/control.h"

#include <errno.h>
#include <libgen.h>
#include <pwd.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>
#include <wordexp.h>

enum { FIRST_FREE_PORT = 1024 };

struct check {
    struct config *config;
    const struct config_source *source;
    const struct unit *unit; /* NULL unless it is the service that is judged */
};

#define BLAME(check, ...) config_blame((check)->config, (check)->source, __VA_ARGS__)
#define WARN(check, ...) config_warn((check)->config, (check)->source, __VA_ARGS__)

/* The settings that name a file which a reload reads again. */
static const enum setting_id files[] = { SETTING_server_motd, SETTING_tls_certificate,
                                         SETTING_tls_key };

static void check_ports(const struct check *check)
{
    const bool may_go_low = check->unit != NULL && unit_may_bind_low_ports(check->unit);
    for (enum setting_id id = 0; id < SETTING_COUNT; id++) {
        const char *list = setting_table[id].type == TYPE_ADDRESSES
                               ? setting_text(&check->config->settings, id)
                               : "";
        for (struct address address; address_next(&list, &address);) {
            struct buffer why = { 0 };
            if (may_go_low && address.port < FIRST_FREE_PORT)
                address.port = 0;
            if (!listeners_probe(&address, &why))
                BLAME(check, id, "%s", buffer_string(&why));
            buffer_free(&why);
        }
    }
}

static void check_certificate(const struct check *check)
{
    struct settings settings = check->config->settings;
    const bool configured = settings.tls_certificate[0] != '\0';
    struct buffer lines = { 0 };
    struct certificate_facts facts;
    if (!configured) { /* so that none is made */
        snprintf(settings.tls_certificate, SETTING_TEXT_SIZE, "%.1000s/" OWN_CERTIFICATE_FILE,
                 settings.server_data);
        snprintf(settings.tls_key, SETTING_TEXT_SIZE, "%.1000s/" OWN_KEY_FILE,
                 settings.server_data);
    }
    SSL_CTX *const context = tls_context_new(&settings, &lines);
    if (context != NULL && settings_use_tls(&settings)) {
        certificate_facts_gather(&facts, context, settings.server_public);
        certificate_facts_faults(&facts, settings.server_public, "", &lines);
        for (char *rest = lines.data; rest != NULL && *rest != '\0';)
            WARN(check, SETTING_tls_certificate, "%s", strsep(&rest, "\n"));
    } else if (context == NULL && configured) {
        const char *const cause = buffer_string(&lines);
        const bool names_key =
            settings.tls_key[0] != '\0' && strstr(cause, settings.tls_key) != NULL;
        BLAME(check, names_key ? SETTING_tls_key : SETTING_tls_certificate, "%s%s%s", cause,
              check->unit != NULL ? "; the service reads it as the user " : "",
              check->unit != NULL ? check->unit->User : "");
    }
    SSL_CTX_free(context);
    buffer_free(&lines);
}

/* False, with errno set, unless this process could write in the directory, making what is missing
 * of it. If root starts the daemon, it makes the directory, and hands over one that is its own. */
static bool is_usable(const char *directory, bool started_by_root)
{
    char path[SETTING_TEXT_SIZE];
    struct stat status;
    COPY_TEXT(path, directory);
    int found = stat(path, &status);
    for (char *slash; found != 0 && errno == ENOENT && (slash = strrchr(path, '/')) != NULL;) {
        slash[slash == path] = '\0';
        found = stat(path, &status);
    }
    if (found != 0)
        return false;
    const bool exists = strcmp(path, directory) == 0;
    const int needed = !started_by_root || (exists && status.st_uid != 0) ? W_OK | X_OK
                       : exists                                           ? F_OK
                                                                          : X_OK;
    errno = ENOTDIR;
    return S_ISDIR(status.st_mode) && access(path, needed) == 0;
}

/* False if the directory needs no further look: systemd sees to it, or it is blamed. */
static bool check_directory(const struct check *check, enum setting_id id, const char *what,
                            const char *path, bool started_by_root)
{
    if (check->unit != NULL && unit_provides(check->unit, path))
        return false;
    if (check->unit != NULL && !unit_opens(check->unit, path))
        BLAME(check, id, "the service cannot write to %s; add it to the unit's ReadWritePaths",
              path);
    else if (!is_usable(path, started_by_root))
        BLAME(check, id, "the daemon's user cannot use %s %s: %s", what, path, strerror(errno));
    else
        return true;
    return false;
}

static void check_data(const struct check *check, bool started_by_root)
{
    static const char *const own_files[] = { DATABASE_FILE, SIGNING_KEY_FILE, OWN_KEY_FILE };
    const struct settings *const settings = &check->config->settings;
    const char *const data = settings->server_data;
    const bool uses_own_key = settings_use_tls(settings) && settings->tls_certificate[0] == '\0';
    struct stat status;
    if (!check_directory(check, SETTING_server_data, "the data directory", data, started_by_root) ||
        (started_by_root && stat(data, &status) == 0 && status.st_uid == 0))
        return;
    for (size_t i = 0; i < COUNT(own_files) - !uses_own_key; i++) {
        char path[2 * SETTING_TEXT_SIZE];
        snprintf(path, sizeof path, "%s/%s", data, own_files[i]);
        if (access(path, R_OK) != 0 && errno != ENOENT)
            BLAME(check, SETTING_server_data, "the daemon's user cannot read %s: %s; chown it",
                  path, strerror(errno));
    }
}

static void check_ssh_door(const struct check *check)
{
    const struct settings *const settings = &check->config->settings;
    char folder[SETTING_TEXT_SIZE];
    if (settings->server_ssh_user[0] == '\0')
        return;
    if (getpwnam(settings->server_ssh_user) == NULL)
        WARN(check, SETTING_server_ssh_user, "there is no user %s, so the SSH door stays shut",
             settings->server_ssh_user);
    COPY_TEXT(folder, settings->server_ssh_socket);
    const bool fits = folder[0] != '\0' && strlen(folder) < NET_ADDRESS_SIZE;
    const char *const parent = dirname(folder);
    if (!fits)
        BLAME(check, SETTING_server_ssh_socket, "server.ssh_socket takes a path of under %d bytes",
              NET_ADDRESS_SIZE);
    else if (check_directory(check, SETTING_server_ssh_socket, "the socket's folder", parent,
                             false) &&
             access(dirname(folder), F_OK) != 0)
        BLAME(check, SETTING_server_ssh_socket, "the folder %s is missing; make it", folder);
}

static void warn_if_unreadable(const struct check *check, enum setting_id id, const char *path)
{
    if (path[0] != '\0' && access(path, R_OK) != 0)
        WARN(check, id, "user %s cannot read %s: the daemon starts, but every reload will fail",
             check->config->settings.server_user, path);
}

/* Started by hand or by another supervisor, as this process was. */
static void check_plain_start(const struct check *check)
{
    struct settings *const settings = &check->config->settings;
    const char *const user = settings->server_user;
    struct identity identity = { .name = NULL };
    struct buffer why = { 0 };
    const bool may_start = identity_find(user, &identity, &why);
    if (!may_start && getpwnam(user) == NULL)
        BLAME(check, SETTING_server_user, "there is no user %s", user);
    else if (!may_start)
        WARN(check, SETTING_server_user,
             "only root can become %s, so run this as root to judge ports and permissions", user);
    buffer_free(&why);
    const bool has_data = data_choose(settings, &identity, &check->config->errors);
    check_certificate(check);
    if (!may_start || !has_data)
        return;
    check_ports(check);
    check_ssh_door(check);
    if (!identity_assume(&identity, &check->config->errors))
        return;
    check_data(check, identity.name != NULL);
    if (identity.name == NULL)
        return;
    warn_if_unreadable(check, SETTING_server_user,
                       config_locate(check->source, (char[SETTING_TEXT_SIZE]){ 0 }));
    for (size_t i = 0; i < COUNT(files); i++)
        warn_if_unreadable(check, files[i], setting_text(settings, files[i]));
}

/* ---- The service ---- */

static void check_service(const struct check *check, struct buffer *as)
{
    const struct unit *const unit = check->unit;
    struct settings *const settings = &check->config->settings;
    const char *const name = unit->User[0] != '\0' ? unit->User : "root";
    const struct passwd *const user = getpwnam(name);
    const bool is_root = user != NULL && user->pw_uid == 0;
    const bool is_user = user != NULL && user->pw_uid == geteuid();
    const bool became = !is_user && geteuid() == 0 && unit_become_user(unit);
    buffer_printf(as, "Judged as " UNIT_NAME " runs: with its flags, as the user %s.\n", name);
    if (!config_load(check->config, check->source))
        return;
    if (user == NULL)
        BLAME(check, SETTING_server_user, "there is no user %s, whom " UNIT_NAME " names", name);
    else if (!is_user && !became)
        WARN(check, SETTING_server_user, "run this as root to judge what %s may read", name);
    if (!is_root && settings->server_user[0] != '\0' && strcmp(settings->server_user, name) != 0)
        BLAME(check, SETTING_server_user,
              "the service starts as %s, and cannot become %s; remove server.user", name,
              settings->server_user);
    for (size_t i = 0; i < COUNT(files); i++) {
        if (unit_hides(unit, setting_text(settings, files[i])))
            BLAME(check, files[i],
                  "the service's unit hides %s from it; move that to /etc/ringrace",
                  setting_text(settings, files[i]));
    }
    if (settings->server_data[0] == '\0')
        COPY_TEXT(settings->server_data, SYSTEM_DATA);
    check_certificate(check);
    check_ports(check);
    check_ssh_door(check);
    check_data(check, false);
}

static bool is_same_file(const struct config_source *a, const struct config_source *b)
{
    char path[SETTING_TEXT_SIZE];
    struct stat first;
    struct stat second;
    return stat(config_locate(a, path), &first) == 0 &&
           stat(config_locate(b, path), &second) == 0 && first.st_dev == second.st_dev &&
           first.st_ino == second.st_ino;
}

/* False, having judged nothing, if the service reads another file. Our own flags follow its. */
static bool judge_as_service(struct config *config, const struct config_source *source,
                             const struct unit *unit, struct buffer *as)
{
    wordexp_t words;
    struct options theirs;
    struct buffer why = { 0 };
    if (wordexp(unit->ExecStart, &words, WRDE_NOCMD) != 0) {
        buffer_text(as, "warning: the ExecStart of " UNIT_NAME " cannot be read here, so the "
                        "service is not judged; put its arguments in quotes\n");
        return false;
    }
    const bool reads_it = options_parse(&theirs, (int)words.we_wordc, words.we_wordv, &why) &&
                          is_same_file(source, &theirs.source);
    const size_t count = theirs.source.override_count;
    struct override *const all =
        reads_it ? calloc(count + source->override_count + 1, sizeof *all) : NULL;
    if (all != NULL) {
        memcpy(all, theirs.overrides, count * sizeof *all);
        memcpy(all + count, source->overrides, source->override_count * sizeof *all);
        const struct config_source joined = { source->file, source->directory, all,
                                              count + source->override_count, .from_unit = true };
        config_release(config);
        check_service(&(struct check){ config, &joined, unit }, as);
    }
    const bool judged = all != NULL;
    free(all);
    buffer_free(&why);
    options_release(&theirs);
    wordfree(&words);
    return judged;
}

bool check_settings(struct config *config, const struct config_source *source, struct buffer *as)
{
    struct unit unit;
    if (!config_load(config, source))
        return false;
    /* The package brings its unit also to a machine whose supervisor starts the daemon as root. */
    const bool is_unused =
        config->settings.server_user[0] != '\0' && access("/run/systemd/system", F_OK) != 0;
    if (is_unused || !unit_load(&unit) || !judge_as_service(config, source, &unit, as)) {
        check_plain_start(&(struct check){ config, source, NULL });
    }
    return config->errors.length == 0;
}
