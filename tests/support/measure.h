// What the benchmarks measure with.
#pragma once

#include "tests/support/process.h"

double seconds_since(uint64_t start); // of uv_hrtime()

// Sorts the values. `share` is 0.5 for the median.
double percentile(double *values, size_t count, double share);

// How long a program takes: in one run, and as the median of nine.
double run_timed(const char *const *arguments);
double median_seconds(const char *const *arguments);

// Runs a program to its end, and gives its greatest resident size.
struct outcome run_watching_memory(const char *const *arguments, double *most_mb);

// Of a running process: "VmRSS" for its resident size now, or "VmHWM" for its greatest.
double memory_mb(const struct process *process, const char *field);

// Its time on a core, over all its threads.
double cpu_seconds(const struct process *process);

// Appends a hand, and waits for the HUD's next event. `notifications` watches the events file.
double milliseconds_to_event(int notifications, const char *path, const char *hand);
int watch_events(void);

// Stores so many of one hero's simulated hands in the default database.
void import_population(int hands);
