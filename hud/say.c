#include "hud/say.h"

#include <inttypes.h>
#include <stdarg.h>
#include <stdio.h>

#include "core/base/text.h"

void say(const char *format, ...) {
    char message[8192];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(message, sizeof message, format, arguments);
    va_end(arguments);

    struct buffer line = {0};
    utf8_add_printable(&line, span_of(message));
    fprintf(stderr, "pokerhud: %s\n", buffer_string(&line));
    buffer_destroy(&line);
}

void say_refusals(const struct batch *batch) {
    enum { LONGEST_RUN = 10 };
    const char *previous = "";
    size_t run = 0, unsaid = 0;
    for (size_t i = 0; i < batch->count; i++) {
        const struct record *record = &batch->records[i];
        if (record->fate != FATE_REFUSED)
            continue;
        run = strcmp(record->reason, previous) == 0 ? run + 1 : 1;
        previous = record->reason;
        if (run > LONGEST_RUN)
            unsaid++;
        else
            say("%s:%" PRId64 ": hand refused: %s", batch->path, record->line, record->reason);
    }
    if (unsaid)
        say("%s: %zu more refused for the same reason; `pokerhud parse` lists them all",
            batch->path, unsaid);
}
