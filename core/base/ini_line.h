// One line of an INI file, as both the reader and the editor see it.
#pragma once

#include "core/base/span.h"

struct ini_line {
    enum { INI_BLANK, INI_SECTION, INI_SETTING, INI_MISTAKE } kind; // a comment is blank
    struct span name;
    struct span value; // trimmed, and without its comment
};

struct ini_line ini_take_line(struct span *text);
struct span ini_without_comment(struct span line);
