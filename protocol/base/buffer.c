#include "protocol/base/buffer.h"

#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { FIRST_CAPACITY = 128 };

__attribute__((cold)) static bool grow(struct buffer *buffer, size_t needed)
{
    size_t capacity = buffer->capacity > 0 ? buffer->capacity : FIRST_CAPACITY;
    while (capacity < needed)
        capacity *= 2;
    char *const data = realloc(buffer->data, capacity);
    buffer->failed = data == NULL;
    if (data == NULL)
        return false;
    buffer->data = data;
    buffer->capacity = capacity;
    return true;
}

/* Lengthens the buffer and returns where the new bytes go, or NULL. Every line that is sent comes
 * through here dozens of times, so it is small enough to be inlined, and growing is apart. */
static inline char *extend(struct buffer *buffer, size_t length)
{
    const size_t needed = buffer->length + length + 1;
    if (buffer->failed || (needed > buffer->capacity && !grow(buffer, needed)))
        return NULL;
    char *const space = buffer->data + buffer->length;
    buffer->length += length;
    space[length] = '\0';
    return space;
}

void buffer_add(struct buffer *buffer, const void *bytes, size_t length)
{
    char *const space = extend(buffer, length);
    if (space != NULL && length > 0)
        memcpy(space, bytes, length);
}

void buffer_text(struct buffer *buffer, const char *text)
{
    buffer_add(buffer, text, strlen(text));
}

void buffer_char(struct buffer *buffer, char c)
{
    char *const space = extend(buffer, 1);
    if (space != NULL)
        *space = c;
}

void buffer_repeat(struct buffer *buffer, char c, size_t count)
{
    char *const space = extend(buffer, count);
    if (space != NULL)
        memset(space, c, count);
}

void buffer_number(struct buffer *buffer, uint64_t number)
{
    char digits[20];
    size_t first = sizeof digits;
    do {
        digits[--first] = (char)('0' + number % 10);
        number /= 10;
    } while (number > 0);
    buffer_add(buffer, digits + first, sizeof digits - first);
}

void buffer_printf(struct buffer *buffer, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    const int length = vsnprintf(NULL, 0, format, arguments);
    va_end(arguments);
    char *const space = length < 0 ? NULL : extend(buffer, (size_t)length);
    if (space == NULL)
        return;
    va_start(arguments, format);
    (void)vsnprintf(space, (size_t)length + 1, format, arguments);
    va_end(arguments);
}

const char *buffer_string(const struct buffer *buffer)
{
    return buffer->data != NULL ? buffer->data : "";
}

void buffer_clear(struct buffer *buffer)
{
    buffer->length = 0;
    buffer->failed = false;
    if (buffer->data != NULL)
        buffer->data[0] = '\0';
}

void buffer_free(struct buffer *buffer)
{
    free(buffer->data);
    *buffer = (struct buffer){ 0 };
}
