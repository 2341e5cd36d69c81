/* A club's sheet of results, as a file that a spreadsheet opens. */
#ifndef RR_SHEET_H
#define RR_SHEET_H
#include "daemon/core/records/club_jobs.h"
#include "protocol/base/buffer.h"

struct core;

/* A job for all of that club's, at the head of `size` bytes. Its type must have sheet_release().
 * NULL when memory runs out. */
struct sheet_job *sheet_job_new(const struct core *core, const struct job_type *type, size_t size,
                                const char *key);
void sheet_release(struct job *job);
/* A lane's state, or else `stopped`, `struck`, or `lost` in a crash. */
const char *sheet_state(const struct core *core, const struct sheet_job *sheet,
                        const struct sheet_row *row);
/* Appends the file, each line ended by LF. With `semicolons` it also has decimal commas, as a
 * spreadsheet expects in much of Europe. */
void sheet_write_csv(struct buffer *out, const struct core *core, const struct sheet_job *sheet,
                     bool semicolons);
#endif
