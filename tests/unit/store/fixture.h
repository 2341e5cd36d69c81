/* A store of the test's own, and short ways to run its jobs. */
#ifndef RR_TESTS_STORE_FIXTURE_H
#define RR_TESTS_STORE_FIXTURE_H
#include "daemon/core/records/profile.h"
#include "daemon/store/row.h"
#include "tests/unit/runner.h"

enum { TODAY = 20800, PATH_SIZE = 512 };
#define NOON ((int64_t)TODAY * SECONDS_A_DAY + SECONDS_A_DAY / 2)

extern struct store *tested;
extern char folder[PATH_SIZE];
extern char database[PATH_SIZE]; /* in the folder; not made until it is opened */

void open_in_memory(void);
void make_folder(void);
void open_on_disk(void);
/* Opens `database` as `tested`, closing what was open. */
void reopen(void);
void clean_up(void);
#define MEMORY_TEST(name) TEST_WITH(open_in_memory, clean_up, name)
#define DISK_TEST(name) TEST_WITH(open_on_disk, clean_up, name)
#define FOLDER_TEST(name) TEST_WITH(make_folder, clean_up, name)

const struct job_type *type_of(enum query query);
/* Runs a job that begins with a struct job, and returns its status. */
enum job_status ask(enum query query, void *job);
/* Has clean_up() free the block. Returns it. */
void *keep(void *block);

struct name name_of(const char *text);
uint64_t make_account(const char *name);
/* A three-star run finished at NOON, by the account or else by the guest 7, named "guest". */
struct run run_of(uint64_t account, const char *code, uint64_t moves, uint64_t ms);
struct run first_attempt_of(uint64_t account, int32_t day, uint64_t moves);
/* Returns its id. */
uint64_t save(struct run run);
/* Rows as "name:moves" or, for the campaign, "name:stars", with spaces between. Static. */
const char *board_of(const char *code, bool apart);
/* Runs SQL behind the store's back, and returns the first column of its first row. */
int64_t peek(const char *sql);
/* The same on a connection of its own, which stays open and is the caller's to close. */
sqlite3 *meddle(const char *sql);
/* The file's bytes; the caller frees them. */
struct buffer read_file(const char *path);
#endif
