/* Ranges of addresses. As in struct peer, IPv4 is mapped into IPv6. */
#ifndef RR_RANGE_H
#define RR_RANGE_H
#include "protocol/base/base.h"

enum { ADDRESS_BYTES = 16, RANGE_TEXT_SIZE = 56 };

/* Bits past the prefix are 0, so ranges compare with memcmp. */
struct range {
    uint8_t address[ADDRESS_BYTES];
    uint8_t bits;
};

/* Reads 192.0.2.7, 192.0.2.0/24 or 2001:db8::/32. An address alone means its range_around(). */
bool range_parse(const char *text, struct range *range);
/* What one subscriber holds: that IPv4 address, or its IPv6 /64. */
struct range range_around(const uint8_t address[ADDRESS_BYTES]);
bool range_holds(const struct range *range, const uint8_t address[ADDRESS_BYTES]);
/* Returns `out`. */
const char *range_text(const struct range *range, char out[RANGE_TEXT_SIZE]);
#endif
