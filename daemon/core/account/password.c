#include "daemon/core/account/password.h"

#include "daemon/core/player/request.h"
#include "daemon/core/records/account_jobs.h"

#include <sodium.h>
#include <stdlib.h>
#include <string.h>
#include <utf8proc.h>

/* A stored verifier of a password begins with this. */
static const char password_tag[] = "$argon2";

_Static_assert(VERIFIER_SIZE == crypto_pwhash_STRBYTES, "a verifier holds an Argon2id string");

bool password_is_in(const struct verifier *verifier)
{
    return strncmp(verifier->text, password_tag, strlen(password_tag)) == 0;
}

bool password_is_safe(const struct player *player)
{
    return player->link.peer.secure || player->core->settings->accounts_plain_passwords;
}

struct password_job {
    struct job job;
    char *password; /* in Unicode's NFC, so that it is the same from any keyboard */
    struct verifier verifier;
    bool matches;
};

static void hash_password(struct job *job)
{
    struct password_job *const hash = (struct password_job *)job;
    const int result =
        crypto_pwhash_str_alg(hash->verifier.text, hash->password, strlen(hash->password),
                              crypto_pwhash_OPSLIMIT_INTERACTIVE,
                              crypto_pwhash_MEMLIMIT_INTERACTIVE, crypto_pwhash_ALG_ARGON2ID13);
    job->status = result == 0 ? JOB_DONE : JOB_FAILED;
}

static void check_password(struct job *job)
{
    struct password_job *const check = (struct password_job *)job;
    if (password_is_in(&check->verifier))
        check->matches = crypto_pwhash_str_verify(check->verifier.text, check->password,
                                                  strlen(check->password)) == 0;
    else
        hash_password(job);
    job->status = JOB_DONE;
}

static void release_password(struct job *job)
{
    char *const password = ((struct password_job *)job)->password;
    if (password != NULL)
        sodium_memzero(password, strlen(password));
    free(password);
}

static const struct job_type hashing = {
    .queue = QUEUE_HASH, .work = hash_password, .release = release_password, .fetched = true
};

static const struct job_type checking = {
    .queue = QUEUE_HASH, .work = check_password, .release = release_password, .fetched = true
};

static const struct password_job *fetch(struct request *request, const struct job_type *type,
                                        const char *password, const struct verifier *verifier)
{
    struct password_job *job = request_fetched(request, type);
    if (job != NULL && job->job.status == JOB_DONE)
        return job;
    if (job == NULL && (job = job_new(type, sizeof *job)) != NULL) {
        job->verifier = *verifier;
        job->password = (char *)utf8proc_NFC((const utf8proc_uint8_t *)password);
        if (job->password != NULL) {
            request_fetch(request, &job->job);
            return NULL;
        }
        job_free(&job->job);
    }
    reply(request->player, ERR_BUSY, NO_FIELDS);
    return NULL;
}

bool password_hash(struct request *request, const char *password, struct verifier *verifier)
{
    const struct password_job *const job =
        fetch(request, &hashing, password, &(struct verifier){ 0 });
    if (job != NULL)
        *verifier = job->verifier;
    return job != NULL;
}

bool password_check(struct request *request, const char *password, const struct verifier *verifier,
                    bool *matches)
{
    const struct password_job *const job = fetch(request, &checking, password, verifier);
    *matches = job != NULL && job->matches;
    return job != NULL;
}
