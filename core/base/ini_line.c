#include "core/base/ini_line.h"

#include "core/base/util.h"

struct span ini_without_comment(struct span line) {
    return span_first(line, MIN(span_find(line, " ;"), span_find(line, "\t;")));
}

struct ini_line ini_take_line(struct span *text) {
    struct span line = ini_without_comment(span_trim(span_take_line(text)));
    if (line.size == 0 || span_starts(line, "#") || span_starts(line, ";"))
        return (struct ini_line){.kind = INI_BLANK};
    bool heading = span_take(&line, "[");
    size_t end = heading ? span_find(line, "]") : MIN(span_find(line, "="), span_find(line, ":"));
    if (end == SPAN_NONE)
        return (struct ini_line){.kind = INI_MISTAKE};
    return (struct ini_line){heading ? INI_SECTION : INI_SETTING, span_trim(span_first(line, end)),
                             span_trim(span_from(line, end + 1))};
}
