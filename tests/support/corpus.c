#include "tests/support/corpus.h"

#include <stdlib.h>

#include "tail/files.h"

static const char shared[] = SOURCE_DIR "/../shared";

char *corpus_folder(const char *within) {
    const char *chosen = getenv("POKERHUD_CORPUS");
    char *path = chosen ? path_join(chosen, within) : string_format("%s/corpus/%s", shared, within);
    char *real = path_resolve(path);
    free(path);
    return real;
}

bool may_skip(void) {
    return !getenv("CI") || !(getenv("POKERHUD_CORPUS") || file_exists(shared, FILE_FOLDER));
}
