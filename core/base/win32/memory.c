#include <malloc.h>

#include "core/base/util.h"

void return_freed_memory(void) {
    _heapmin();
}
