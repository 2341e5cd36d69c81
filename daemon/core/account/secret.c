#include "daemon/core/account/secret.h"

#include "daemon/core/base/env.h"
#include "daemon/core/request.h"

#include <sodium.h>
#include <stdlib.h>
#include <string.h>
#include <utf8proc.h>

enum { KEY_LETTERS = 16, KEY_GROUP = 4, KEY_SLIP = 2, DIGEST_BYTES = DIGEST_SIZE / 2 };

static const char key_alphabet[] = "23456789abcdefghjkmnpqrstvwxyz";
/* Stored verifiers begin with one of these. */
static const char key_tag[] = "$key$";
static const char password_tag[] = "$argon2";

_Static_assert(VERIFIER_SIZE == crypto_pwhash_STRBYTES, "a verifier holds an Argon2id string");

void key_issue(const struct core *core, char key[KEY_TEXT_SIZE])
{
    for (size_t i = 0; i < KEY_TEXT_SIZE - 1; i++) {
        const bool between_groups = i % (KEY_GROUP + 1) == KEY_GROUP;
        key[i] = between_groups ? '-' : key_alphabet[env_draw(core, sizeof key_alphabet - 1)];
    }
    key[KEY_TEXT_SIZE - 1] = '\0';
}

static bool is_separator(char c)
{
    return c == '-' || c == ' ';
}

static unsigned char lower(char c)
{
    return (unsigned char)(c >= 'A' && c <= 'Z' ? c - 'A' + 'a' : c);
}

bool key_resembles(const char *text)
{
    size_t letters = 0;
    size_t strays = 0;
    for (; *text != '\0'; text++) {
        letters += !is_separator(*text);
        strays += !is_separator(*text) && strchr(key_alphabet, lower(*text)) == NULL;
    }
    return letters >= KEY_LETTERS - KEY_SLIP && letters <= KEY_LETTERS + KEY_SLIP &&
           strays <= KEY_SLIP;
}

void key_digest(const char *text, char digest[DIGEST_SIZE])
{
    crypto_generichash_state state;
    unsigned char hash[DIGEST_BYTES];
    crypto_generichash_init(&state, NULL, 0, sizeof hash);
    for (; *text != '\0'; text++) {
        const unsigned char letter = lower(*text);
        if (!is_separator(*text))
            crypto_generichash_update(&state, &letter, 1);
    }
    crypto_generichash_final(&state, hash, sizeof hash);
    sodium_bin2hex(digest, DIGEST_SIZE, hash, sizeof hash);
}

struct verifier key_verifier(const char *key)
{
    struct verifier verifier = { 0 };
    COPY_TEXT(verifier.text, key_tag);
    key_digest(key, verifier.text + strlen(key_tag));
    return verifier;
}

bool key_matches(const struct verifier *verifier, const char *text)
{
    const struct verifier offered = key_verifier(text);
    return sodium_memcmp(offered.text, verifier->text, strlen(key_tag) + DIGEST_SIZE) == 0;
}

bool verifier_is_password(const struct verifier *verifier)
{
    return strncmp(verifier->text, password_tag, strlen(password_tag)) == 0;
}

bool password_is_safe(const struct player *player)
{
    return player->link.peer.secure || player->core->settings->accounts_plain_passwords;
}

/* ---- On a worker ---- */

struct password_job {
    struct job job;
    char *password; /* composed, so that it is the same from any keyboard */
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
    if (verifier_is_password(&check->verifier))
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
