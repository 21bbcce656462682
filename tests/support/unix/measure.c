#include "tests/support/measure.h"
#include "tail/files.h"
#include "tests/support/population.h"

#include <poll.h>
#include <sys/inotify.h>
#include <time.h>
#include <unistd.h>
#include <uv.h>

double seconds_since(uint64_t start) {
    return (double)(uv_hrtime() - start) / 1e9;
}

static int ascending(const void *left, const void *right) {
    double a = *(const double *)left, b = *(const double *)right;
    return (a > b) - (a < b);
}

double percentile(double *values, size_t count, double share) {
    qsort(values, count, sizeof *values, ascending);
    return values[MIN((size_t)(share * (double)count), count - 1)];
}

double memory_mb(const struct process *process, const char *field) {
    char status[4096] = "";
    FILE *file = fopen(text("/proc/%d/status", process->id), "r");
    require(file && fread(status, 1, sizeof status - 1, file) > 0);
    fclose(file);
    const char *line = strstr(status, field);
    return line ? strtod(line + strlen(field) + 1, NULL) / 1024 : 0;
}

double cpu_seconds(const struct process *process) {
    clockid_t clock;
    struct timespec used;
    require(clock_getcpuclockid(process->id, &clock) == 0 && clock_gettime(clock, &used) == 0);
    return (double)used.tv_sec + (double)used.tv_nsec / 1e9;
}

int watch_events(void) {
    int notifications = inotify_init1(IN_NONBLOCK | IN_CLOEXEC);
    require(inotify_add_watch(notifications, "events", IN_MODIFY) >= 0);
    return notifications;
}

double milliseconds_to_event(int notifications, const char *path, const char *hand) {
    char drained[4096];
    while (read(notifications, drained, sizeof drained) > 0) {
    }
    uint64_t start = uv_hrtime();
    append_file(path, hand);
    require(poll(&(struct pollfd){notifications, POLLIN, 0}, 1, TIMEOUT_MS) == 1);
    return seconds_since(start) * 1000;
}

double run_timed(const char *const *arguments) {
    uint64_t start = uv_hrtime();
    require(process_end(process_start(arguments), 0).status == 0);
    return seconds_since(start);
}

double median_seconds(const char *const *arguments) {
    double times[9];
    for (size_t i = 0; i < COUNT_OF(times); i++)
        times[i] = run_timed(arguments);
    return percentile(times, COUNT_OF(times), 0.5);
}

struct outcome run_watching_memory(const char *const *arguments, double *most_mb) {
    struct process *process = process_start(arguments);
    *most_mb = 0;
    for (double peak; (peak = memory_mb(process, "VmHWM")) > 0; uv_sleep(10))
        *most_mb = peak;
    return process_end(process, 0);
}

void import_population(int hands) {
    struct population population;
    population_init(&population, "Mizar", 1);
    population_write(&population, "hands", hands);
    require(pokerhud("import", "hands").status == 0);
    folder_remove_flat("hands");
}
