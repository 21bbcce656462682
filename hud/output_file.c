#include "hud/output_file.h"

FILE *file_create_new(const char *path) {
    return fopen(path, "wbx");
}
