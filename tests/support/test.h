// cmocka, a scratch folder for each test, and a few assertions of our own.
#pragma once

#include <setjmp.h>
#include <stdarg.h>
#include <stddef.h>
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>

#include <cmocka.h>

#include "core/base/buffer.h"
#include "core/base/error.h"

enum { EXIT_SKIPPED = 77, TIMEOUT_MS = 20000 };

// The longest loops take one round in this many. The plain build runs them all, and the sanitizer
// needs only to pass through the same code.
#ifdef __SANITIZE_ADDRESS__
enum { THINNING = 5 };
#else
enum { THINNING = 1 };
#endif

// An assertion that the static analyser knows does not return.
#define require(condition) ((condition) ? (void)0 : give_up(#condition, __FILE__, __LINE__))
_Noreturn void give_up(const char *what, const char *file, int line);

#define assert_contains(text, part) check_contains(text, part, __FILE__, __LINE__)
void check_contains(const char *text, const char *part, const char *file, int line);

// Waits for something that another process does. The limit is only there to end a failing test.
#define await(condition)                                                                           \
    for (int waited = 0; !(condition); waited += 5)                                                \
    pause_or_give_up(waited, #condition, __FILE__, __LINE__)
void pause_or_give_up(int waited_ms, const char *what, const char *file, int line);

// Runs in a new empty folder, which is also the home folder, with no display.
#define TEST(function) cmocka_unit_test_setup_teardown(function, enter_scratch, leave_scratch)
int enter_scratch(void **state);
int leave_scratch(void **state);

// Undone in reverse order when the test ends, however it ends.
void defer(void (*undo)(void *), void *argument);

// These last until the test ends.
void *keep(void *memory);
const char *text(const char *format, ...) PRINTF_LIKE(1, 2);
const char *replaced(const char *original, const char *old, const char *with);
const char *read_file(const char *path); // empty if there is none

int occurrences(const char *haystack, const char *needle);

// Both create the folders on the way.
void write_file(const char *path, const char *contents);
void append_file(const char *path, const char *contents);

// Each pair is a member's name and its text.
void write_zip(const char *path, const char *const *pairs);

void set_file_age(const char *path, int seconds);
void move_file(const char *from, const char *to); // over any that is there
void link_file(const char *existing, const char *name);

// What this system can have in a folder to hang or mislead a reader.
void make_odd_files(const char *folder);
