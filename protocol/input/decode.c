#include "protocol/input/decode.h"

#include <errno.h>
#include <iconv.h>
#include <stdlib.h>
#include <string.h>

#include "protocol/base/buffer.h"
#include "protocol/input/unicode.h"

enum { CHUNK = 16384, LONGEST_MARK = 4, NOT_UTF8 = 0xff, NO_BYTE = -1 };

/* The first whose byte-order mark begins the file is the file's. */
static const struct encoding {
    const char *name;
    const char *mark;
    size_t mark_length;
    size_t skip; /* the bytes to pass over where no character begins */
} encodings[] = {
    { "UTF-32LE", "\xff\xfe\0\0", 4, 2 }, { "UTF-32BE", "\0\0\xfe\xff", 4, 2 },
    { "UTF-16LE", "\xff\xfe", 2, 2 },     { "UTF-16BE", "\xfe\xff", 2, 2 },
    { "UTF-8", "\xef\xbb\xbf", 3, 1 },    { "UTF-8", "", 0, 1 },
};

struct decoder {
    decode_source *source; /* NULL once it has ended */
    void *context;
    const struct encoding *encoding;
    iconv_t converter;
    char *raw; /* not yet converted: in `raw_chunk`, or the caller's bytes */
    size_t raw_left;
    const char *text; /* converted and not yet taken, in `text_chunk` */
    const char *text_end;
    struct buffer line;
    size_t max_line;
    uint64_t number;
    bool after_cr;
    char raw_chunk[CHUNK];
    char text_chunk[CHUNK];
};

static void read_more(struct decoder *decoder)
{
    decoder->raw = memmove(decoder->raw_chunk, decoder->raw, decoder->raw_left);
    const size_t got = decoder->source(decoder->context, decoder->raw + decoder->raw_left,
                                       CHUNK - decoder->raw_left);
    decoder->raw_left += got;
    if (got == 0)
        decoder->source = NULL;
}

static void skip_raw(struct decoder *decoder, size_t most)
{
    const size_t count = most < decoder->raw_left ? most : decoder->raw_left;
    decoder->raw += count;
    decoder->raw_left -= count;
}

static struct decoder *begin(const void *bytes, size_t length, decode_source *source, void *context,
                             size_t max_line)
{
    struct decoder *const decoder = malloc(sizeof *decoder);
    if (decoder == NULL)
        return NULL;
    *decoder = (struct decoder){ .source = source,
                                 .context = context,
                                 .raw = (char *)bytes, /* iconv only reads them */
                                 .raw_left = length,
                                 .max_line = max_line };
    while (decoder->raw_left < LONGEST_MARK && decoder->source != NULL)
        read_more(decoder);
    const struct encoding *encoding = encodings;
    while (decoder->raw_left < encoding->mark_length ||
           memcmp(decoder->raw, encoding->mark, encoding->mark_length) != 0)
        encoding++;
    skip_raw(decoder, encoding->mark_length);
    decoder->encoding = encoding;
    decoder->converter = iconv_open("UTF-8", encoding->name);
    if ((intptr_t)decoder->converter != -1)
        return decoder;
    free(decoder);
    return NULL;
}

struct decoder *decoder_new(decode_source *source, void *context, size_t max_line)
{
    return begin("", 0, source, context, max_line);
}

struct decoder *decoder_of_bytes(const void *bytes, size_t length, size_t max_line)
{
    return begin(bytes, length, NULL, NULL, max_line);
}

void decoder_free(struct decoder *decoder)
{
    if (decoder == NULL)
        return;
    iconv_close(decoder->converter);
    buffer_free(&decoder->line);
    free(decoder);
}

uint64_t decoder_line_number(const struct decoder *decoder)
{
    return decoder->number;
}

/* What is no character becomes a byte that UTF-8 never holds, so that only its line is refused.
 * False at the end of the input. */
static bool convert_more(struct decoder *decoder)
{
    for (char *out = decoder->text_chunk;; read_more(decoder)) {
        size_t room = CHUNK - 1;
        const bool ended = decoder->source == NULL;
        if (iconv(decoder->converter, &decoder->raw, &decoder->raw_left, &out, &room) ==
                (size_t)-1 &&
            (errno == EILSEQ || (errno == EINVAL && ended))) {
            *out++ = (char)NOT_UTF8;
            skip_raw(decoder, decoder->encoding->skip);
        }
        decoder->text = decoder->text_chunk;
        decoder->text_end = out;
        if (out > decoder->text || ended)
            return out > decoder->text;
    }
}

static int next_byte(struct decoder *decoder)
{
    if (decoder->text == decoder->text_end && !convert_more(decoder))
        return NO_BYTE;
    return (unsigned char)*decoder->text++;
}

enum decoded decoder_next(struct decoder *decoder, const char **line, struct problem *why)
{
    buffer_clear(&decoder->line);
    *line = "";
    int byte = next_byte(decoder);
    if (byte == '\n' && decoder->after_cr)
        byte = next_byte(decoder);
    if (byte == NO_BYTE)
        return DECODED_END;
    for (; byte != NO_BYTE && byte != '\n' && byte != '\r'; byte = next_byte(decoder)) {
        if (decoder->line.length <= decoder->max_line)
            buffer_char(&decoder->line, (char)byte);
    }
    decoder->after_cr = byte == '\r';
    decoder->number++;
    *line = buffer_string(&decoder->line);

    const size_t length = decoder->line.length;
    if (decoder->line.failed)
        *why = (struct problem){ .reason = "no_memory",
                                 .phrase = N_("There is not enough memory to read this.") };
    else if (length > decoder->max_line)
        *why = (struct problem){ .reason = "line_too_long",
                                 .phrase = N_("The line is longer than {n} bytes. Split it."),
                                 .n = decoder->max_line };
    else if (strlen(*line) != length || !text_is_utf8(*line, length))
        *why = (struct problem){
            .reason = "encoding",
            .phrase = N_("This is not text in UTF-8 or UTF-16. Save the file as UTF-8.")
        };
    else
        return DECODED_LINE;
    return DECODED_BAD;
}
