/* Settings from their sources: the defaults, then one INI file, then the command line.
 * Whatever there is to say goes to a report as whole English lines, safe for a terminal and free
 * of secrets, each beginning with the file and line, or the flag, that it is about. */
#ifndef RR_CONFIG_H
#define RR_CONFIG_H
#include "daemon/config/table.h"
#include "protocol/base/buffer.h"

enum { CONFIG_FILE_BYTES = 1024 * 1024, MOTD_SIZE = 2048 };

struct override {
    const char *flag; /* as typed, for messages */
    const char *name;
    const char *value;
};

/* Borrows everything. */
struct config_source {
    const char *file;      /* may be NULL; its relative paths start from its own folder */
    const char *directory; /* absolute: where `file` and the overrides' relative paths start */
    const struct override *overrides;
    size_t override_count;
    bool from_unit; /* a check has taken the overrides from the service's unit */
};

struct config {
    struct settings settings;   /* paths are absolute, and every address has its host */
    char motd[MOTD_SIZE];       /* the lines of server.motd, each ended by LF */
    size_t line[SETTING_COUNT]; /* of the file; 0 for a flag or a default */
    struct buffer errors;
    struct buffer warnings;
};

/* False if there are errors. Either way the caller ends with config_release(). */
bool config_load(struct config *config, const struct config_source *source);
/* The same with the file's bytes handed in, reading no other file. */
bool config_parse(struct config *config, const struct config_source *source, const char *bytes,
                  size_t length);
void config_release(struct config *config);

/* Adds a line about a setting, naming where it was set. */
__attribute__((format(printf, 5, 6))) void config_remark(const struct config *config,
                                                         const struct config_source *source,
                                                         struct buffer *report, enum setting_id id,
                                                         const char *format, ...);
#define config_blame(config, source, ...) \
    config_remark(config, source, &(config)->errors, __VA_ARGS__)
#define config_warn(config, source, ...) \
    config_remark(config, source, &(config)->warnings, __VA_ARGS__)

/* The absolute path of the file, or "" if there is none. Returns `path`. */
const char *config_locate(const struct config_source *source, char path[SETTING_TEXT_SIZE]);
/* Appends at most `most` bytes of a file. False, with errno set (EFBIG if it holds more). */
bool config_read_file(const char *path, size_t most, struct buffer *bytes);
#endif
