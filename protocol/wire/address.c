#include "protocol/wire/address.h"

#include <arpa/inet.h>
#include <ctype.h>
#include <netinet/in.h>
#include <stdio.h>
#include <string.h>
#include <sys/socket.h>

#define SEPARATORS " ,"

enum { HOST_NAME_BYTES = 253 };

bool address_is_host(const char *text)
{
    struct in6_addr binary;
    const size_t length = strlen(text);
    if (strchr(text, ':') != NULL)
        return inet_pton(AF_INET6, text, &binary) == 1;
    if (strspn(text, "0123456789.") == length)
        return inet_pton(AF_INET, text, &binary) == 1;
    for (size_t i = 0; i < length; i++) {
        if (!isalnum((unsigned char)text[i]) && (i == 0 || strchr(".-_", text[i]) == NULL))
            return false;
    }
    return length <= HOST_NAME_BYTES;
}

static bool split(char *word, struct address *address)
{
    char *const colon = strrchr(word, ':');
    uint64_t port = 0;
    if (!parse_number(colon != NULL ? colon + 1 : word, &port) || port > UINT16_MAX)
        return false;
    *address = (struct address){ .port = (uint16_t)port };
    if (colon == NULL || colon == word)
        return true;

    const bool bracketed = word[0] == '[' && colon[-1] == ']';
    *(bracketed ? colon - 1 : colon) = '\0';
    COPY_TEXT(address->host, bracketed ? word + 1 : word);
    return bracketed == (strchr(address->host, ':') != NULL) &&
           (strcmp(address->host, "*") == 0 || address_is_host(address->host));
}

bool address_next(const char **list, struct address *address)
{
    char word[ADDRESS_TEXT_SIZE] = "";
    *list += strspn(*list, SEPARATORS);
    const size_t length = strcspn(*list, SEPARATORS);
    if (length >= sizeof word || !split(memcpy(word, *list, length), address))
        return false;
    *list += length;
    return true;
}

const char *address_text(const char *host, uint16_t port, char out[ADDRESS_TEXT_SIZE])
{
    (void)snprintf(out, ADDRESS_TEXT_SIZE, strchr(host, ':') != NULL ? "[%s]:%d" : "%s:%d", host,
                   port);
    return out;
}

void address_add(struct buffer *out, const char *host, uint16_t port)
{
    char text[ADDRESS_TEXT_SIZE];
    buffer_text(out, address_text(host, port, text));
}
