#include "daemon/core/base/digest.h"

#include <sodium.h>
#include <string.h>

void digest_secret(const char *salt, const char *secret, char out[DIGEST_SIZE])
{
    unsigned char hash[DIGEST_SIZE / 2];
    crypto_generichash_state state;
    crypto_generichash_init(&state, NULL, 0, sizeof hash);
    crypto_generichash_update(&state, (const unsigned char *)salt, strlen(salt) + 1);
    crypto_generichash_update(&state, (const unsigned char *)secret, strlen(secret));
    crypto_generichash_final(&state, hash, sizeof hash);
    sodium_bin2hex(out, DIGEST_SIZE, hash, sizeof hash);
}

bool digest_equal(const char *a, const char *b)
{
    unsigned char hashes[2][crypto_generichash_BYTES];
    crypto_generichash(hashes[0], sizeof hashes[0], (const unsigned char *)a, strlen(a), NULL, 0);
    crypto_generichash(hashes[1], sizeof hashes[1], (const unsigned char *)b, strlen(b), NULL, 0);
    return sodium_memcmp(hashes[0], hashes[1], sizeof hashes[0]) == 0;
}
