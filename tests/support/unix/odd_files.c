#include <sys/stat.h>
#include <unistd.h>

#include "tests/support/test.h"

void make_odd_files(const char *folder) {
    require(mkfifo(text("%s/pipe", folder), 0600) == 0);
    require(symlink(".", text("%s/loop", folder)) == 0);
}
