#include "daemon/log/log.h"

#include <errno.h>
#include <inttypes.h>
#include <poll.h>
#include <pthread.h>
#include <signal.h>
#include <stdatomic.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <time.h>
#include <unistd.h>
#include <utf8proc.h>

enum { QUEUE_SIZE = 128 * 1024, PREFIX_SIZE = 40, ESCAPE_SIZE = 12, STOP_WAIT_SECONDS = 1 };
enum rank { RANK_DEBUG, RANK_INFO, RANK_WARNING, RANK_ERROR };

static const struct {
    const char *name;
    int priority; /* syslog's */
} levels[] = { { "debug", 7 }, { "info", 6 }, { "warning", 4 }, { "error", 3 } };

static atomic_uint least = RANK_INFO;

/* Callers fill one half while the thread writes the other. */
static struct {
    pthread_mutex_t lock;
    pthread_cond_t changed;
    pthread_t thread;
    bool running;
    bool stopping;
    bool journal;
    unsigned filling;
    size_t length;
    uint64_t dropped;
    uint64_t reported; /* of the dropped */
} queue = { .lock = PTHREAD_MUTEX_INITIALIZER, .changed = PTHREAD_COND_INITIALIZER };
static char halves[2][QUEUE_SIZE];

struct line {
    char *text;
    size_t length;
    bool full;
};

/* Whole or not at all, and always leaving room for a closing quote, the newline and a NUL. */
static bool put(struct line *line, const char *bytes, size_t length)
{
    line->full = line->full || line->length + length + 3 > LOG_LINE_SIZE;
    if (!line->full) {
        memcpy(line->text + line->length, bytes, length);
        line->length += length;
    }
    return !line->full;
}

static bool is_bare(const char *value)
{
    for (const unsigned char *c = (const unsigned char *)value; *c != '\0'; c++) {
        if (*c <= ' ' || *c >= 0x7f || strchr("\"\\=", *c) != NULL)
            return false;
    }
    return *value != '\0';
}

static bool is_visible(utf8proc_int32_t code)
{
    const utf8proc_category_t category = utf8proc_category(code);
    return category != UTF8PROC_CATEGORY_CC && category != UTF8PROC_CATEGORY_CF &&
           category != UTF8PROC_CATEGORY_ZL && category != UTF8PROC_CATEGORY_ZP;
}

static void put_quoted(struct line *line, const char *value)
{
    if (!put(line, "\"", 1))
        return;
    while (*value != '\0' && !line->full) {
        utf8proc_int32_t code = 0;
        const utf8proc_ssize_t size = utf8proc_iterate((const utf8proc_uint8_t *)value, -1, &code);
        char escape[ESCAPE_SIZE] = "";
        if (size < 0)
            snprintf(escape, sizeof escape, "\\x%02x", (unsigned char)*value);
        else if (code == '"' || code == '\\')
            snprintf(escape, sizeof escape, "\\%c", code);
        else if (!is_visible(code))
            snprintf(escape, sizeof escape, code > 0xffff ? "\\U%08x" : "\\u%04x", (unsigned)code);
        if (escape[0] != '\0')
            put(line, escape, strlen(escape));
        else
            put(line, value, (size_t)size);
        value += size < 0 ? 1 : size;
    }
    line->text[line->length++] = '"';
}

static void put_field(struct line *line, struct field field)
{
    char number[24];
    snprintf(number, sizeof number, "%" PRIu64, field.number);
    const char *const value = field.text != NULL ? field.text : number;
    if (line->length > 0)
        put(line, " ", 1);
    put(line, field.key, strlen(field.key));
    put(line, "=", 1);
    if (is_bare(value))
        put(line, value, strlen(value));
    else
        put_quoted(line, value);
}

size_t log_format(char text[LOG_LINE_SIZE], const char *level, const char *event,
                  struct fields fields)
{
    struct line line = { .text = text };
    put_field(&line, STR("level", level));
    put_field(&line, STR("event", event));
    for (size_t i = 0; i < fields.count; i++) {
        if (fields.items[i].key != NULL)
            put_field(&line, fields.items[i]);
    }
    text[line.length++] = '\n';
    text[line.length] = '\0';
    return line.length;
}

/* The journal stamps lines itself, and takes their priority from a prefix. */
static size_t compose(char out[PREFIX_SIZE + LOG_LINE_SIZE], enum rank rank, const char *event,
                      struct fields fields)
{
    const time_t now = time(NULL);
    struct tm utc;
    const size_t length = queue.journal
                              ? (size_t)snprintf(out, PREFIX_SIZE, "<%d>", levels[rank].priority)
                              : strftime(out, PREFIX_SIZE, "time=%FT%TZ ", gmtime_r(&now, &utc));
    return length + log_format(out + length, levels[rank].name, event, fields);
}

static void write_out(const char *bytes, size_t length)
{
    while (length > 0) {
        const ssize_t written = write(STDERR_FILENO, bytes, length);
        if (written >= 0) {
            bytes += written;
            length -= (size_t)written;
        } else if (errno == EAGAIN) {
            poll(&(struct pollfd){ .fd = STDERR_FILENO, .events = POLLOUT }, 1, -1);
        } else if (errno != EINTR) {
            return; /* there is nowhere to report it */
        }
    }
}

static void emit(enum rank rank, const char *event, struct fields fields)
{
    if (rank < least)
        return;
    const int saved_errno = errno;
    char line[PREFIX_SIZE + LOG_LINE_SIZE];
    const size_t length = compose(line, rank, event, fields);
    pthread_mutex_lock(&queue.lock);
    if (!queue.running) {
        write_out(line, length);
    } else if (queue.length + length > QUEUE_SIZE) {
        queue.dropped++;
    } else {
        memcpy(halves[queue.filling] + queue.length, line, length);
        queue.length += length;
        pthread_cond_broadcast(&queue.changed);
    }
    pthread_mutex_unlock(&queue.lock);
    errno = saved_errno;
}

void log_debug(const char *event, struct fields fields)
{
    emit(RANK_DEBUG, event, fields);
}

void log_info(const char *event, struct fields fields)
{
    emit(RANK_INFO, event, fields);
}

void log_warning(const char *event, struct fields fields)
{
    emit(RANK_WARNING, event, fields);
}

void log_error(const char *event, struct fields fields)
{
    emit(RANK_ERROR, event, fields);
}

void log_set_level(const char *name)
{
    for (unsigned i = 0; i < COUNT(levels); i++) {
        if (strcmp(levels[i].name, name) == 0)
            least = i;
    }
}

static void *write_queue(void *unused)
{
    pthread_mutex_lock(&queue.lock);
    while (queue.length > 0 || !queue.stopping) {
        if (queue.length == 0) {
            pthread_cond_wait(&queue.changed, &queue.lock);
            continue;
        }
        const char *const half = halves[queue.filling];
        const size_t length = queue.length;
        const uint64_t lost = queue.dropped - queue.reported;
        queue.reported = queue.dropped;
        queue.filling ^= 1;
        queue.length = 0;
        pthread_mutex_unlock(&queue.lock);
        write_out(half, length);
        if (lost > 0) {
            char line[PREFIX_SIZE + LOG_LINE_SIZE];
            write_out(line, compose(line, RANK_WARNING, "log_dropped", FIELDS(NUM("lines", lost))));
        }
        pthread_mutex_lock(&queue.lock);
    }
    queue.running = false;
    pthread_cond_broadcast(&queue.changed);
    pthread_mutex_unlock(&queue.lock);
    return unused;
}

/* The variable is inherited, so it counts only if it names our own standard error. */
static bool goes_to_journal(void)
{
    const char *const stream = getenv("JOURNAL_STREAM");
    struct stat status;
    if (stream == NULL || fstat(STDERR_FILENO, &status) != 0)
        return false;
    char ours[48];
    snprintf(ours, sizeof ours, "%ju:%ju", (uintmax_t)status.st_dev, (uintmax_t)status.st_ino);
    return strcmp(stream, ours) == 0;
}

bool log_start(void)
{
    sigset_t all;
    sigset_t before;
    sigfillset(&all);
    pthread_sigmask(SIG_SETMASK, &all, &before);
    pthread_mutex_lock(&queue.lock);
    queue.journal = goes_to_journal();
    queue.stopping = false;
    const bool running = pthread_create(&queue.thread, NULL, write_queue, NULL) == 0;
    queue.running = running;
    pthread_mutex_unlock(&queue.lock);
    pthread_sigmask(SIG_SETMASK, &before, NULL);
    return running;
}

void log_stop(void)
{
    struct timespec deadline;
    clock_gettime(CLOCK_REALTIME, &deadline);
    deadline.tv_sec += STOP_WAIT_SECONDS;
    pthread_mutex_lock(&queue.lock);
    const bool ours = queue.running && !queue.stopping;
    queue.stopping = true;
    pthread_cond_broadcast(&queue.changed);
    while (queue.running && pthread_cond_timedwait(&queue.changed, &queue.lock, &deadline) == 0)
        continue;
    const bool stuck = queue.running;
    pthread_mutex_unlock(&queue.lock);
    if (ours && stuck)
        pthread_detach(queue.thread);
    else if (ours)
        pthread_join(queue.thread, NULL);
}

uint64_t log_dropped(void)
{
    pthread_mutex_lock(&queue.lock);
    const uint64_t dropped = queue.dropped;
    pthread_mutex_unlock(&queue.lock);
    return dropped;
}
