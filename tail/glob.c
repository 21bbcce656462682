#include "tail/glob.h"

#include <stdlib.h>

// A pattern's star, if it has one, is at its end. Windows ignores case, so installers vary it.
static bool name_matches(const char *name, struct span pattern) {
    bool open_ended = pattern.data[pattern.size - 1] == '*';
    char literal[128];
    span_copy(span_first(pattern, pattern.size - open_ended), literal, sizeof literal);
    return span_starts_any_case(span_of(name), literal) &&
           (open_ended || strlen(name) == pattern.size);
}

static void descend(const struct names *folders, struct span name_pattern, struct names *children) {
    for (size_t i = 0; i < folders->count; i++) {
        struct names names = {0};
        folder_list(folders->items[i], &names);
        for (size_t j = 0; j < names.count; j++)
            if (name_matches(names.items[j], name_pattern))
                names_add(children, path_join(folders->items[i], names.items[j]));
        names_destroy(&names);
    }
}

void glob_folders(const char *base, const char *pattern, struct names *found) {
    struct names level = {0};
    names_add(&level, string_copy(base));
    for (struct span rest = span_of(pattern); rest.size;) {
        struct names children = {0};
        descend(&level, span_take_until(&rest, '/'), &children);
        names_destroy(&level);
        level = children;
    }
    for (size_t i = 0; i < level.count; i++) {
        char *real = path_resolve(level.items[i]);
        if (real && file_exists(real, FILE_FOLDER) && !names_have(found, real))
            names_add(found, real);
        else
            free(real);
    }
    names_destroy(&level);
}
