#include "protocol/wire/proxy_header.h"

#include <arpa/inet.h>
#include <string.h>
#include <sys/socket.h>

static const char text_mark[] = "PROXY ";
static const char binary_mark[] = "\r\n\r\n\0\r\nQUIT\n";

enum { TEXT_BYTES = 107 };

/* Version 2 goes on with a command, a family and a protocol, and the length of the rest. */
enum { COMMAND_AT = sizeof binary_mark - 1, FAMILY_AT, LENGTH_AT, FIXED_BYTES = LENGTH_AT + 2 };
enum { COMMAND_LOCAL = 0x20, COMMAND_PROXY = 0x21 };
enum { TCP_OVER_FOUR = 0x11, TCP_OVER_SIX = 0x21, LAST_FAMILY = 3, LAST_PROTOCOL = 2 };
enum { FOUR_BYTES = 12, SIX_BYTES = 36 }; /* two addresses and two ports */

static bool read_address(const char *word, bool is_four, uint8_t address[ADDRESS_BYTES])
{
    uint8_t binary[ADDRESS_BYTES];
    if (word == NULL || inet_pton(is_four ? AF_INET : AF_INET6, word, binary) != 1)
        return false;
    if (is_four)
        range_map(binary, address);
    else
        memcpy(address, binary, ADDRESS_BYTES);
    return true;
}

static bool is_port(const char *word)
{
    uint64_t port = 0;
    return word != NULL && parse_number(word, &port) && port <= UINT16_MAX &&
           (word[0] != '0' || word[1] == '\0');
}

/* TCP4 or TCP6, then SOURCE DESTINATION SOURCE-PORT DESTINATION-PORT; or UNKNOWN and anything. */
static bool read_words(char *rest, struct proxy_header *header)
{
    uint8_t destination[ADDRESS_BYTES];
    const char *const family = strsep(&rest, " ");
    const bool is_four = strcmp(family, "TCP4") == 0;
    header->relayed = is_four || strcmp(family, "TCP6") == 0;
    if (!header->relayed)
        return strcmp(family, "UNKNOWN") == 0;
    return read_address(strsep(&rest, " "), is_four, header->source) &&
           read_address(strsep(&rest, " "), is_four, destination) && is_port(strsep(&rest, " ")) &&
           is_port(rest);
}

static enum proxy_verdict read_text(const uint8_t *bytes, size_t length,
                                    struct proxy_header *header)
{
    char line[TEXT_BYTES] = "";
    const uint8_t *const end = memchr(bytes, '\n', length < TEXT_BYTES ? length : TEXT_BYTES);
    if (end == NULL)
        return length < TEXT_BYTES ? PROXY_PARTIAL : PROXY_BAD;
    header->length = (size_t)(end - bytes) + 1;
    memcpy(line, bytes, header->length - 2);
    return end[-1] == '\r' && strlen(line) == header->length - 2 &&
                   read_words(line + strlen(text_mark), header)
               ? PROXY_WHOLE
               : PROXY_BAD;
}

static enum proxy_verdict read_binary(const uint8_t *bytes, size_t length,
                                      struct proxy_header *header)
{
    if (length < FIXED_BYTES)
        return PROXY_PARTIAL;
    const bool is_local = bytes[COMMAND_AT] == COMMAND_LOCAL;
    const uint8_t family = is_local ? 0 : bytes[FAMILY_AT];
    const size_t rest = (size_t)bytes[LENGTH_AT] << 8 | bytes[LENGTH_AT + 1];
    const size_t least = family == TCP_OVER_FOUR  ? FOUR_BYTES
                         : family == TCP_OVER_SIX ? SIX_BYTES
                                                  : 0;
    header->length = FIXED_BYTES + rest;
    header->relayed = least > 0;
    if ((!is_local && bytes[COMMAND_AT] != COMMAND_PROXY) || family >> 4 > LAST_FAMILY ||
        (family & 0xf) > LAST_PROTOCOL || rest < least || header->length > PROXY_HEADER_BYTES)
        return PROXY_BAD;
    if (length < header->length)
        return PROXY_PARTIAL;
    if (family == TCP_OVER_FOUR)
        range_map(bytes + FIXED_BYTES, header->source);
    else if (family == TCP_OVER_SIX)
        memcpy(header->source, bytes + FIXED_BYTES, ADDRESS_BYTES);
    return PROXY_WHOLE;
}

static bool may_begin_with(const uint8_t *bytes, size_t length, const char *mark, size_t size)
{
    return memcmp(bytes, mark, length < size ? length : size) == 0;
}

enum proxy_verdict proxy_header_read(const uint8_t *bytes, size_t length,
                                     struct proxy_header *header)
{
    *header = (struct proxy_header){ .relayed = false };
    if (may_begin_with(bytes, length, text_mark, sizeof text_mark - 1))
        return read_text(bytes, length, header);
    if (may_begin_with(bytes, length, binary_mark, sizeof binary_mark - 1))
        return read_binary(bytes, length, header);
    return PROXY_BAD;
}
