#include "daemon/ops/unit.h"

#include "daemon/config/config.h"
#include "daemon/config/ini.h"

#include <errno.h>
#include <glob.h>
#include <grp.h>
#include <limits.h>
#include <pwd.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>
#include <unistd.h>

#define FOLDERS                                                              \
    "/etc/systemd/system:/run/systemd/system:/usr/local/lib/systemd/system:" \
    "/usr/lib/systemd/system:/lib/systemd/system"

enum { MOST_GROUPS = 256 };

#define KEY(name, is_list)                          \
    {                                               \
#name, offsetof(struct unit, name), is_list \
    }
static const struct {
    const char *name;
    size_t offset;
    bool is_list; /* a further line adds to it, and an empty one clears it */
} keys[] = {
    KEY(ExecStart, false),
    KEY(User, false),
    KEY(Group, false),
    KEY(SupplementaryGroups, true),
    KEY(AmbientCapabilities, true),
    KEY(CapabilityBoundingSet, true),
    KEY(ProtectSystem, false),
    KEY(ProtectHome, false),
    KEY(PrivateTmp, false),
    KEY(RuntimeDirectory, true),
    KEY(StateDirectory, true),
    KEY(ReadWritePaths, true),
};

static void take_entry(void *unit, size_t line, const char *section, const char *key, char *value)
{
    (void)line;
    for (size_t i = 0; i < COUNT(keys) && strcmp(section, "Service") == 0; i++) {
        char *const field = (char *)unit + keys[i].offset;
        const size_t kept = keys[i].is_list && value[0] != '\0' ? strlen(field) : 0;
        if (strcmp(key, keys[i].name) == 0)
            snprintf(field + kept, SETTING_TEXT_SIZE - kept, "%s%s", kept > 0 ? " " : "", value);
    }
}

static void skip_fault(void *unit, size_t line, const struct problem *why)
{
    (void)unit, (void)line, (void)why;
}

static bool read_file(struct unit *unit, const char *path)
{
    struct buffer text = { 0 };
    const bool read = config_read_file(path, CONFIG_FILE_BYTES, &text);
    for (char *join = text.data; join != NULL && (join = strstr(join, "\\\n")) != NULL;)
        join[0] = join[1] = ' ';
    ini_read(buffer_string(&text), text.length,
             &(struct ini_visitor){ unit, take_entry, skip_fault });
    buffer_free(&text);
    return read;
}

/* Drop-ins apply in the order of their names. Of two with one name, the earlier folder's does. */
static void read_drop_ins(struct unit *unit, const glob_t *found)
{
    for (const char *last = "";;) {
        const char *next = NULL;
        for (size_t i = 0; i < found->gl_pathc; i++) {
            const char *const name = strrchr(found->gl_pathv[i], '/');
            if (strcmp(name, last) > 0 && (next == NULL || strcmp(name, strrchr(next, '/')) < 0))
                next = found->gl_pathv[i];
        }
        if (next == NULL)
            return;
        read_file(unit, next);
        last = strrchr(next, '/');
    }
}

bool unit_load(struct unit *unit)
{
    const char *const chosen = getenv("SYSTEMD_UNIT_PATH");
    char folders[PATH_MAX];
    glob_t drop_ins = { 0 };
    bool found = false;
    *unit = (struct unit){ .CapabilityBoundingSet = "*" };
    COPY_TEXT(folders, chosen != NULL ? chosen : FOLDERS);
    for (char *rest = folders; rest != NULL;) {
        char path[PATH_MAX + sizeof "/" UNIT_NAME ".d/*.conf"];
        const char *const folder = strsep(&rest, ":");
        snprintf(path, sizeof path, "%s/" UNIT_NAME, folder);
        found = found || read_file(unit, path);
        snprintf(path, sizeof path, "%s/" UNIT_NAME ".d/*.conf", folder);
        glob(path, drop_ins.gl_pathc > 0 ? GLOB_APPEND : 0, NULL, &drop_ins);
    }
    read_drop_ins(unit, &drop_ins);
    globfree(&drop_ins);
    return found && unit->ExecStart[0] != '\0';
}

bool unit_may_bind_low_ports(const struct unit *unit)
{
    const char *const bound = unit->CapabilityBoundingSet;
    const bool is_named = strcasestr(bound, "CAP_NET_BIND_SERVICE") != NULL;
    return strcasestr(unit->AmbientCapabilities, "CAP_NET_BIND_SERVICE") != NULL &&
           (strcmp(bound, "*") == 0 || is_named != (strchr(bound, '~') != NULL));
}

static bool is_below(const char *path, const char *folder)
{
    const size_t length = strlen(folder);
    return strncmp(path, folder, length) == 0 && (path[length] == '/' || path[length] == '\0');
}

/* Also for ProtectHome=tmpfs. */
static bool is_on(const char *value)
{
    return value[0] != '\0' && (strchr("yt1", value[0]) != NULL || strcmp(value, "on") == 0);
}

bool unit_hides(const struct unit *unit, const char *path)
{
    char real[PATH_MAX];
    if (realpath(path, real) == NULL)
        return false;
    return (is_on(unit->ProtectHome) &&
            (is_below(real, "/home") || is_below(real, "/root") || is_below(real, "/run/user"))) ||
           (is_on(unit->PrivateTmp) && (is_below(real, "/tmp") || is_below(real, "/var/tmp")));
}

static bool is_below_any(const char *path, const char *base, const char *list)
{
    char words[SETTING_TEXT_SIZE];
    COPY_TEXT(words, list);
    for (char *rest = words; rest != NULL;) {
        char folder[2 * SETTING_TEXT_SIZE];
        const char *const word = strsep(&rest, " ");
        int length = snprintf(folder, sizeof folder, "%s%s", base, word + strspn(word, "-+"));
        while (length > 0 && folder[length - 1] == '/')
            folder[--length] = '\0';
        if (*word != '\0' && is_below(path, folder))
            return true;
    }
    return false;
}

bool unit_provides(const struct unit *unit, const char *path)
{
    return is_below_any(path, "/run/", unit->RuntimeDirectory) ||
           is_below_any(path, "/var/lib/", unit->StateDirectory);
}

bool unit_opens(const struct unit *unit, const char *path)
{
    return strcmp(unit->ProtectSystem, "strict") != 0 ||
           is_below_any(path, "", unit->ReadWritePaths);
}

bool unit_become_user(const struct unit *unit)
{
    char names[SETTING_TEXT_SIZE];
    gid_t groups[MOST_GROUPS];
    errno = ENOENT;
    const struct passwd *const user = getpwnam(unit->User);
    const struct group *const own = unit->Group[0] != '\0' ? getgrnam(unit->Group) : NULL;
    if (user == NULL)
        return false;
    const gid_t first = own != NULL ? own->gr_gid : user->pw_gid;
    const uid_t uid = user->pw_uid;
    int count = initgroups(unit->User, first) == 0 ? getgroups(MOST_GROUPS, groups) : -1;
    COPY_TEXT(names, unit->SupplementaryGroups);
    for (char *rest = names; rest != NULL && count >= 0 && count < MOST_GROUPS;) {
        const struct group *const group = getgrnam(strsep(&rest, " "));
        if (group != NULL)
            groups[count++] = group->gr_gid;
    }
    return count >= 0 && setgroups((unsigned)count, groups) == 0 && setgid(first) == 0 &&
           setuid(uid) == 0;
}
