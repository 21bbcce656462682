// What the home window says, in the terminal. It stores nothing, so it can run beside the HUD.
#include <stdio.h>
#include <stdlib.h>

#include "core/base/clock.h"
#include "hud/base/paths.h"
#include "hud/base/say.h"
#include "hud/cli/commands/doctor_checks.h"
#include "hud/cli/commands/live.h"
#include "hud/live/instance.h"
#include "hud/paint/fonts.h"
#include "tail/discovery.h"

static const struct option report_option = {
    "report", NULL, "Write a file to send when there are no panels; a FILE given is its name"};

static void check_setup(struct checkup *checkup, const struct invocation *call) {
    const char *database = database_path(call);
    struct error error;
    checkup_heading(checkup, "Set-up");
    if (file_exists(database, FILE_REGULAR)) {
        struct instance *instance = instance_claim(database, &error);
        report(checkup, FINDING_FINE, "the database is %s, and %s HUD is running on it", database,
               instance ? "no" : "a");
        instance_release(instance);
    } else {
        report(checkup, FINDING_REMARK, "the database will be made at %s", database);
    }
    if (setup_files_check(&call->settings, &error))
        report(checkup, FINDING_FINE, "the layouts in use have no mistakes");
    else
        report(checkup, FINDING_PROBLEM, "%s", error.message);
    struct fonts *fonts = fonts_open(&error);
    if (fonts)
        fonts_close(fonts);
    else
        report(checkup, FINDING_PROBLEM, "%s", error.message);
}

static void check_folders(struct checkup *checkup, const struct invocation *call) {
    struct names folders = {0};
    option_values(call, &watch_option, &folders);
    bool named = folders.count > 0;
    for (size_t i = 0; !named && i < call->settings.folders.count; i++)
        names_add(&folders, string_copy(call->settings.folders.items[i]));
    char *home = home_folder();
    if (!named && call->settings.discover)
        discover_folders(home, &folders);

    checkup_heading(checkup, "Folders");
    size_t files = 0;
    for (size_t i = 0; i < folders.count; i++)
        if (named || !names_have(&call->settings.ignored, folders.items[i]))
            files += check_folder(checkup, folders.items[i]);
        else
            report(checkup, FINDING_REMARK, "%s was removed, and is not watched", folders.items[i]);
    if (files == 0)
        report(checkup, FINDING_PROBLEM, "%s",
               folders.count ? "there are no hands to read; turn histories on, and play a hand"
                             : "no hand history folder was found; turn histories on, or name the "
                               "folder with --watch");
    for (enum room_id id = 0; files == 0 && id < room_count(); id++)
        if (room_get(id)->live)
            report(checkup, FINDING_REMARK, "%s", room_get(id)->how_to_save_hands);
    check_client_logs(checkup, call->settings.discover ? home : NULL, &folders);
    free(home);
    names_destroy(&folders);
}

static void ignore_change(void *unused) {
    (void)unused;
}

static bool see_windows(struct checkup *checkup) {
    struct error error;
    struct desktop *desktop = desktop_open(&(struct desktop_listener){NULL, ignore_change}, &error);
    if (!desktop) {
        report(checkup, FINDING_REMARK,
               "%s, so no panels can go over tables; --detached and "
               "--headless show them elsewhere",
               error.message);
        return false;
    }
    struct desktop_listing *listing = desktop_take_listing(desktop);
    pairing_set_windows(&checkup->pairing, listing->windows, listing->count,
                        checkup->pairing.started_ms);
    report(checkup, FINDING_FINE, "other windows can be seen, and panels will be %s",
           listing->translucent ? "translucent" : "opaque, as no compositor runs");
    checkup->monitors = listing->monitors;
    free(listing);
    desktop_close(desktop);
    return true;
}

// `forbidden` is what it is for a room's rules to allow no panels.
static void check_tables(struct checkup *checkup, enum finding forbidden) {
    const struct pairing *pairing = &checkup->pairing;
    for (size_t i = 0; i < pairing->table_count; i++) {
        const struct snapshot *table = &pairing->tables[i].snapshot;
        enum table_state state = pairing_state(pairing, &pairing->tables[i]);
        const struct paired_window *window = pairing_window_of(pairing, table);
        if (window)
            report(checkup, FINDING_FINE, "table %s gets panels on \"%s\"", table->table,
                   window->window.title);
        else
            report(checkup, state == TABLE_FORBIDDEN ? forbidden : FINDING_PROBLEM, "table %s: %s",
                   table->table, state_reason(state));
    }
}

static void check_screen(struct checkup *checkup) {
    const struct pairing *pairing = &checkup->pairing;
    checkup_heading(checkup, "Tables");
    if (!see_windows(checkup))
        return;
    check_tables(checkup, FINDING_REMARK);
    for (size_t i = 0; i < pairing->window_count; i++) {
        const struct paired_window *window = &pairing->windows[i];
        if (!window->at_table && window->verdict != TITLE_UNNAMED)
            report(checkup, FINDING_REMARK, "\"%s\" %s", window->window.title,
                   title_verdict_text(window->verdict));
        else if (looks_like_table(window) && !pairing_table_for(pairing, window))
            report(checkup, FINDING_REMARK, "\"%s\" is a table, with no recent hand of its own",
                   window->window.title);
    }
}

static void check_title(struct checkup *checkup, const struct paired_window *window) {
    const char *title = window->window.title;
    if (window->verdict != TITLE_UNNAMED)
        report(checkup, window->at_table ? FINDING_FINE : FINDING_PROBLEM, "\"%s\" %s", title,
               title_verdict_text(window->verdict));
    else if (window->room != ALL_ROOMS)
        report(checkup, FINDING_FINE, "\"%s\" has the shape of a table's title at %s", title,
               room_get((enum room_id)window->room)->display_name);
    else
        report(checkup, FINDING_PROBLEM,
               "\"%s\" is no file, nor a table's title in a shape that is known; to try it on a "
               "table, give that table's history too",
               title);
}

// Given both, it tries the files' tables on windows with those titles.
static void check_given(struct checkup *checkup, const struct names *given) {
    struct pairing *pairing = &checkup->pairing;
    struct desktop_window *windows = allocate(given->count, sizeof *windows);
    size_t count = 0;
    for (size_t i = 0; i < given->count; i++) {
        const char *word = given->items[i];
        if (file_exists(word, FILE_FOLDER)) {
            check_folder(checkup, word);
        } else if (file_exists(word, FILE_REGULAR)) {
            check_file(checkup, word, FILE_NAMED);
        } else {
            windows[count].id = count + 1;
            span_copy(span_of(word), windows[count++].title, sizeof windows->title);
        }
    }
    pairing_set_windows(pairing, windows, count, pairing->started_ms);
    for (size_t i = 0; i < count; i++)
        check_title(checkup, &pairing->windows[i]);
    if (count && checkup->setup_files.faulty)
        report(checkup, FINDING_PROBLEM, "%s", checkup->setup_files.fault.message);
    if (count && count < given->count && pairing->table_count == 0)
        report(checkup, FINDING_PROBLEM, "no hand there is from a table that could have panels");
    if (count)
        check_tables(checkup, FINDING_PROBLEM);
    free(windows);
}

static bool write_report(struct checkup *checkup, const struct invocation *call) {
    const char *path = call->arguments.count ? call->arguments.items[0] : "pokerhud-report.txt";
    struct error error;
    if (!checkup_write_report(checkup, database_path(call), path, &error)) {
        say("%s", error.message);
        return false;
    }
    char *real = path_resolve(path);
    say("wrote %s. It has the titles of your open windows, so read it before you send it",
        real ? real : path);
    free(real);
    return true;
}

static enum exit_status run(const struct invocation *call) {
    bool reporting = option_value(call, &report_option);
    if (reporting && call->arguments.count > 1) {
        say("--report takes one name at most, for the file that it writes");
        return STATUS_USAGE;
    }
    struct checkup checkup = {.problems = 0};
    setup_files_open(&checkup.setup_files, &call->settings, NULL,
                     &(struct error){0}); // checked below
    pairing_init(&checkup.pairing, checkup.setup_files.titles, steady_clock_ms());
    if (call->arguments.count && !reporting) {
        check_given(&checkup, &call->arguments);
    } else {
        check_setup(&checkup, call);
        check_folders(&checkup, call);
        check_screen(&checkup);
    }
    if (!reporting)
        fputs(buffer_string(&checkup.text), stdout);
    bool done = reporting ? write_report(&checkup, call) : checkup.problems == 0;
    buffer_destroy(&checkup.text);
    names_destroy(&checkup.names);
    pairing_destroy(&checkup.pairing);
    setup_files_destroy(&checkup.setup_files);
    return done ? STATUS_DONE : STATUS_FAILED;
}

const struct command doctor_command = {"doctor",
                                       "[FILE|TITLE]...",
                                       0,
                                       SIZE_MAX,
                                       OPTIONS(&watch_option, &report_option),
                                       "Say why a table has no panels",
                                       run};
