#include "core/base/text.h"

const char path_separators[] = "/\\";
