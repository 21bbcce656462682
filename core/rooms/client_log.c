#include "core/rooms/client_log.h"

const struct room *room_of_log(struct span start_of_file) {
    for (enum room_id id = 0; id < room_count(); id++) {
        const struct log_format *log = room_get(id)->log;
        if (log && log->recognises(start_of_file))
            return room_get(id);
    }
    return NULL;
}

bool logged_name_is(const char *logged, struct span name) {
    struct span rest = span_trim(span_of(logged));
    for (name = span_trim(name); rest.size && name.size;
         rest = span_trim(rest), name = span_trim(name))
        if (!span_equals(span_take_until(&rest, ' '), span_take_until(&name, ' ')))
            return false;
    return rest.size == name.size;
}
