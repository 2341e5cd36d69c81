#include "clients/link.h"

#include <ctype.h>
#include <sodium.h>
#include <stdio.h>
#include <string.h>

#include "protocol/input/unicode.h"

#define SCHEME "ringrace://"
#define ALPHANUMERIC "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789"

enum { LINK_SIZE = 1024 };

static bool refuse(struct problem *why, const char *reason, const char *phrase, const char *part)
{
    *why = (struct problem){ .reason = reason, .phrase = phrase };
    text_clean(part, why->word, sizeof why->word);
    return false;
}

static bool made_of(const char *text, const char *allowed)
{
    return *text != '\0' && text[strspn(text, allowed)] == '\0';
}

/* Ends `text` at the first `mark`, and returns what followed it, or NULL. */
static char *cut(char *text, char mark)
{
    char *at = strchr(text, mark);
    if (at == NULL)
        return NULL;
    *at = '\0';
    return at + 1;
}

static bool read_server(char *text, struct link *link, struct problem *why)
{
    char *port = NULL;
    char *rest = text[0] == '[' ? cut(text, ']') : NULL;
    if (rest != NULL) {
        text++;
        port = *rest == ':' ? rest + 1 : *rest != '\0' ? rest : NULL;
    } else if (strchr(text, ':') == strrchr(text, ':')) { /* else it is a bare IPv6 address */
        port = cut(text, ':');
    }
    if (!made_of(text, ALPHANUMERIC ".-_:%") || text[0] == '.' || strlen(text) >= sizeof link->host)
        return refuse(why, "host", N_("\"{word}\" is not a host's name or address."), text);
    for (size_t i = 0; text[i] != '\0'; i++)
        link->host[i] = (char)tolower((unsigned char)text[i]);

    uint64_t number = link->plain ? PLAIN_PORT : TLS_PORT;
    if (port != NULL && (!parse_number(port, &number) || number < 1 || number > UINT16_MAX))
        return refuse(why, "port", N_("\"{word}\" is not a port. Ports are 1 to 65535."), port);
    link->port = (uint16_t)number;
    return true;
}

/* A bad escape stays as it is, for the caller to refuse. */
static void unescape(char *text)
{
    char *out = text;
    for (; *text != '\0'; text++) {
        unsigned char byte = 0;
        if (*text == '%' && strnlen(text, 3) == 3 &&
            sodium_hex2bin(&byte, 1, text + 1, 2, NULL, NULL, NULL) == 0 && byte != 0)
            text += 2;
        else
            byte = (unsigned char)*text;
        *out++ = (char)byte;
    }
    *out = '\0';
}

static bool read_path(char *path, struct link *link, struct problem *why)
{
    struct name room;
    unescape(path);
    char *argument = cut(path, '/');
    if (argument != NULL && *argument != '\0' && argument[strlen(argument) - 1] == '/')
        argument[strlen(argument) - 1] = '\0';

    const bool join = strcasecmp(path, "room") == 0;
    if (argument != NULL && (join || strcasecmp(path, "watch") == 0) &&
        name_parse(argument, 1, &room, NULL)) {
        (void)snprintf(link->landing, sizeof link->landing, "%s %s", join ? "join" : "watch",
                       room.shown);
        return true;
    }
    if (argument != NULL && strcasecmp(path, "play") == 0 &&
        made_of(argument, ALPHANUMERIC "/:-_.") &&
        snprintf(link->landing, sizeof link->landing, "play %s", argument) < LANDING_SIZE)
        return true;
    return refuse(why, "path",
                  N_("After the server, a link has /room/NAME, /watch/NAME or /play/CODE."), "");
}

static bool read_fingerprint(const char *fragment, struct link *link, struct problem *why)
{
    static const char name[] = "sha256=";
    unsigned char digest[FINGERPRINT_SIZE / 2];
    size_t length = 0;
    if (strncasecmp(fragment, name, strlen(name)) != 0 ||
        sodium_hex2bin(digest, sizeof digest, fragment + strlen(name),
                       strlen(fragment) - strlen(name), ":", &length, NULL) != 0 ||
        length != sizeof digest)
        return refuse(why, "fingerprint",
                      N_("A link ends in #sha256= and 64 hex digits. Was all of it copied?"), "");
    if (link->plain)
        return refuse(why, "plain", N_("A fingerprint needs TLS. Leave out --plain."), "");
    sodium_bin2hex(link->fingerprint, sizeof link->fingerprint, digest, sizeof digest);
    return true;
}

bool link_parse(const char *text, bool plain, struct link *link, struct problem *why)
{
    char copy[LINK_SIZE];
    *link = (struct link){ .plain = plain };
    /* What a chat puts around a link comes along when it is copied. */
    text += strspn(text, " <`\"'");
    if (strncasecmp(text, SCHEME, strlen(SCHEME)) == 0)
        text += strlen(SCHEME);
    if (strstr(text, "://") != NULL || strlen(text) >= sizeof copy)
        return refuse(why, "scheme", N_("That is not a ringrace:// link, nor HOST or HOST:PORT."),
                      "");
    COPY_TEXT(copy, text);
    for (size_t end = strlen(copy); end > 0 && strchr(" >`\"'.,!\r\n", copy[end - 1]) != NULL;)
        copy[--end] = '\0';

    const char *fragment = cut(copy, '#');
    char *path = cut(copy, '/');
    return read_server(copy, link, why) &&
           (path == NULL || *path == '\0' || read_path(path, link, why)) &&
           (fragment == NULL || read_fingerprint(fragment, link, why));
}

const char *link_server(const struct link *link, char out[SERVER_NAME_SIZE])
{
    copy_text(out, SERVER_NAME_SIZE,
              link->socket != NULL
                  ? link->socket
                  : address_text(link->host, link->port, (char[ADDRESS_TEXT_SIZE]){ 0 }));
    return out;
}
