// Loaded into the program with LD_PRELOAD, this makes the system fail for as long as a file of the
// fault's name is in the working folder.
#define _GNU_SOURCE // NOLINT: the name is the C library's, and asks it for syscall()

#include <errno.h>
#include <stdlib.h>
#include <sys/inotify.h>
#include <sys/syscall.h>
#include <time.h>
#include <unistd.h>

static int fails_for(const char *fault) {
    if (access(fault, F_OK) != 0)
        return 0;
    errno = ENOSPC;
    return 1;
}

// NOLINTBEGIN(readability-inconsistent-declaration-parameter-name): the C library's are reserved

// SQLite writes with this, and nothing else in the program does. WRITES_LEFT fills the disk later.
ssize_t pwrite64(int file, const void *bytes, size_t count, off64_t offset) {
    static _Atomic long writes;
    const char *left = getenv("WRITES_LEFT");
    if (left && writes++ >= strtol(left, NULL, 10)) {
        errno = ENOSPC;
        return -1;
    }
    return fails_for("disk-full") ? -1 : syscall(SYS_pwrite64, file, bytes, count, offset);
}

int inotify_add_watch(int watcher, const char *path, uint32_t events) {
    return fails_for("watch-limit") ? -1
                                    : (int)syscall(SYS_inotify_add_watch, watcher, path, events);
}

int clock_gettime(clockid_t clock, struct timespec *now) {
    int result = (int)syscall(SYS_clock_gettime, clock, now);
    if (clock == CLOCK_REALTIME)
        now->tv_sec +=
            (time_t)3 * 24 * 3600 * (fails_for("clock-ahead") - fails_for("clock-behind"));
    if (clock == CLOCK_BOOTTIME && fails_for("time-flies"))
        now->tv_sec = now->tv_sec * 1000 + now->tv_nsec / 1000000;
    return result;
}

// NOLINTEND(readability-inconsistent-declaration-parameter-name)
