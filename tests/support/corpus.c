#include "tests/support/corpus.h"

#include <stdlib.h>

#include "tail/files.h"

char *corpus_folder(const char *within) {
    const char *chosen = getenv("POKERHUD_CORPUS");
    char *path = path_join(chosen ? chosen : SOURCE_DIR "/../shared/corpus", within);
    char *real = path_resolve(path);
    free(path);
    return real;
}
