#include "core/base/convert.h"

#include <errno.h>
#include <iconv.h>

void convert_to_utf8(struct span text, enum encoding encoding, struct buffer *out) {
    static const char *const names[] = {"CP1252", "UTF-16LE", "UTF-16BE"};
    iconv_t converter = iconv_open("UTF-8", names[encoding]);
    if ((intptr_t)converter == -1)
        out_of_memory();
    for (char *in = (char *)text.data; text.size;) {
        size_t room = text.size + 4;
        char *end = buffer_reserve(out, room);
        bool stuck = iconv(converter, &in, &text.size, &end, &room) == SIZE_MAX && errno != E2BIG;
        out->size = (size_t)(end - out->data);
        if (!stuck)
            continue;
        // Windows reads the five bytes that its code page leaves undefined as Latin-1.
        size_t unit = encoding == ENCODING_BYTES ? 1 : MIN(text.size, 2);
        buffer_add(out, encoding == ENCODING_BYTES ? (struct span){(char[]){'\xC2', *in}, 2}
                                                   : span_of("\xEF\xBF\xBD"));
        in += unit;
        text.size -= unit;
    }
    iconv_close(converter);
}
