#include "core/store/journal.h"

FILE *journal_open(const char *path) {
    FILE *journal = fopen(path, "rbN");
    if (journal)
        setvbuf(journal, NULL, _IONBF, 0);
    return journal;
}

// An open database cannot be moved or removed here, so whoever uses a journal also has a lock on
// the file beside it, which says the same.
bool journal_is_in_use(const char *path) {
    (void)path;
    return false;
}

bool journal_keep_to_oneself(FILE *journal) {
    (void)journal;
    return false;
}
