// SQLite takes no lock on a journal, so it may be opened and closed freely. flock() is used because
// its locks belong to a descriptor, and so tell one connection from another within a process.
#define _DEFAULT_SOURCE // NOLINT: the name is the C library's, and asks it for flock()

#include "core/store/journal.h"

#include <errno.h>
#include <sys/file.h>

FILE *journal_open(const char *path) {
    FILE *journal = fopen(path, "rbe");
    if (!journal)
        return NULL;
    setvbuf(journal, NULL, _IONBF, 0);
    flock(fileno(journal), LOCK_SH);
    return journal;
}

bool journal_is_in_use(const char *path) {
    FILE *journal = fopen(path, "rbe");
    if (!journal)
        return false;
    bool in_use = flock(fileno(journal), LOCK_EX | LOCK_NB) != 0 && errno == EWOULDBLOCK;
    fclose(journal);
    return in_use;
}

bool journal_keep_to_oneself(FILE *journal) {
    return flock(fileno(journal), LOCK_EX | LOCK_NB) == 0;
}
