#include <windows.h>

#include "tests/support/test.h"

void make_odd_files(const char *folder) {
    const char *path = text("%s/desktop.ini", folder);
    write_file(path, "");
    require(SetFileAttributesA(path, FILE_ATTRIBUTE_HIDDEN | FILE_ATTRIBUTE_SYSTEM));
}
