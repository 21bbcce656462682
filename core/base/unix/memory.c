#include <stdlib.h>
#ifdef __GLIBC__
#include <malloc.h>
#endif

#include "core/base/util.h"

// glibc keeps what each thread has freed for that thread's next use.
void return_freed_memory(void) {
#ifdef __GLIBC__
    malloc_trim(0);
#endif
}
