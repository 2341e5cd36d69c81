#include "daemon/core/account/key.h"

#include "daemon/core/base/env.h"
#include "daemon/core/base/state.h"

#include <sodium.h>
#include <string.h>

enum { KEY_LETTERS = 16, KEY_GROUP = 4, KEY_SLIP = 2, DIGEST_BYTES = DIGEST_SIZE / 2 };

static const char key_alphabet[] = "23456789abcdefghjkmnpqrstvwxyz";
/* A stored verifier of a key begins with this. */
static const char key_tag[] = "$key$";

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
