/* The systemd unit of the installed service, as far as --check needs it. */
#ifndef RR_UNIT_H
#define RR_UNIT_H
#include "daemon/config/settings.h"

#define UNIT_NAME "ringraced.service"

/* Each is the unit's setting of that name after all drop-ins, or empty. The bounding set begins
 * as "*". */
struct unit {
    char ExecStart[SETTING_TEXT_SIZE];
    char User[SETTING_TEXT_SIZE];
    char Group[SETTING_TEXT_SIZE];
    char SupplementaryGroups[SETTING_TEXT_SIZE];
    char AmbientCapabilities[SETTING_TEXT_SIZE];
    char CapabilityBoundingSet[SETTING_TEXT_SIZE];
    char ProtectSystem[SETTING_TEXT_SIZE];
    char ProtectHome[SETTING_TEXT_SIZE];
    char PrivateTmp[SETTING_TEXT_SIZE];
    char RuntimeDirectory[SETTING_TEXT_SIZE];
    char StateDirectory[SETTING_TEXT_SIZE];
    char ReadWritePaths[SETTING_TEXT_SIZE];
};

/* Looks where systemd does, or in SYSTEMD_UNIT_PATH. False if there is no such unit. */
bool unit_load(struct unit *unit);
/* Whether the service may bind a port below 1024, whoever its user is. */
bool unit_may_bind_low_ports(const struct unit *unit);
/* Whether the unit's confinement keeps the service from seeing that file. */
bool unit_hides(const struct unit *unit, const char *path);
/* Whether the path is in a directory that systemd makes for the service's user. */
bool unit_provides(const struct unit *unit, const char *path);
/* Whether the unit lets the service write there at all. */
bool unit_opens(const struct unit *unit, const char *path);
/* Makes root the unit's user, with the unit's groups. False, with errno set, on failure. */
bool unit_become_user(const struct unit *unit);
#endif
