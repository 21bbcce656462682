#include "core/base/convert.h"

#include <stdlib.h>
#include <windows.h>

void convert_to_utf8(struct span text, enum encoding encoding, struct buffer *out) {
    if (text.size == 0)
        return;
    wchar_t *wide = allocate(text.size, sizeof *wide);
    int size = (int)text.size, count = size / 2;
    if (encoding == ENCODING_BYTES)
        count = MultiByteToWideChar(1252, 0, text.data, size, wide, size);
    else if (encoding == ENCODING_UTF16_LE)
        memcpy(wide, text.data, text.size);
    else
        _swab((char *)text.data, (char *)wide, size);
    char *end = buffer_reserve(out, 3 * (size_t)count);
    out->size += (size_t)WideCharToMultiByte(CP_UTF8, 0, wide, count, end, 3 * count, NULL, NULL);
    free(wide);
}
