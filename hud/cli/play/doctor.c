// What the home window says, in the terminal. It stores nothing, so it can run beside the HUD.
#include <stdio.h>
#include <stdlib.h>

#include "hud/cli/play/checkup.h"
#include "hud/cli/play/live.h"
#include "hud/config/places.h"
#include "hud/live/instance.h"
#include "hud/paint/fonts.h"
#include "tail/discovery.h"

static void check_setup(struct checkup *checkup, const struct invocation *call) {
    const char *database = database_path(call);
    struct error error;
    puts("Set-up");
    if (file_exists(database, FILE_REGULAR)) {
        struct instance *instance = instance_claim(database, &error);
        report(checkup, FINDING_FINE, "the database is %s, and %s HUD is running on it", database,
               instance ? "no" : "a");
        instance_release(instance);
    } else {
        report(checkup, FINDING_REMARK, "the database will be made at %s", database);
    }
    if (library_check(&call->settings, &error))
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
    free(home);

    puts("Folders");
    size_t files = 0;
    for (size_t i = 0; i < folders.count; i++)
        files += check_folder(checkup, folders.items[i]);
    if (files == 0)
        report(checkup, FINDING_PROBLEM, "%s",
               folders.count ? "there are no hands to read; turn histories on, and play a hand"
                             : "no hand history folder was found; turn histories on, or name the "
                               "folder with --watch");
    for (enum room_id id = 0; files == 0 && id < room_count(); id++)
        if (room_get(id)->live)
            report(checkup, FINDING_REMARK, "%s", room_get(id)->how_to_save_hands);
    names_destroy(&folders);
}

static void ignore_change(void *unused) {
    (void)unused;
}

static bool see_windows(struct checkup *checkup) {
    struct error error;
    struct desktop *desktop =
        desktop_open(&(struct desktop_listener){NULL, is_table_title, ignore_change}, &error);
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
    free(listing);
    desktop_close(desktop);
    return true;
}

static void check_tables(struct checkup *checkup) {
    const struct pairing *pairing = &checkup->pairing;
    for (size_t i = 0; i < pairing->table_count; i++) {
        const struct snapshot *table = &pairing->tables[i].snapshot;
        enum table_state state = pairing_state(pairing, &pairing->tables[i]);
        const struct stay *stay = pairing_stay_of(pairing, table);
        if (stay)
            report(checkup, FINDING_FINE, "table %s gets panels on \"%s\"", table->table,
                   stay->window.title);
        else
            report(checkup, state == TABLE_FORBIDDEN ? FINDING_REMARK : FINDING_PROBLEM,
                   "table %s: %s", table->table, state_reason(state));
    }
}

static void check_screen(struct checkup *checkup) {
    const struct pairing *pairing = &checkup->pairing;
    puts("Tables");
    if (!see_windows(checkup))
        return;
    check_tables(checkup);
    for (const struct stay *stay = pairing->stays; stay < pairing->stays + pairing->stay_count;
         stay++)
        if (!pairing_table_for(pairing, stay))
            report(checkup, FINDING_REMARK, "\"%s\" is a table, with no recent hand of its own",
                   stay->window.title);
}

static void check_title(struct checkup *checkup, const char *title) {
    struct table_key key;
    if (table_of_title(span_of(title), &key))
        report(checkup, FINDING_FINE, "\"%s\" is the title of %s's table %s, number %d", title,
               room_get(key.room)->display_name, key.name, key.number);
    else
        report(checkup, FINDING_PROBLEM,
               "\"%s\" is no file, nor a table's title in any room; if a table has it, attach its "
               "window by hand in the home window",
               title);
}

// Given both, it tries the files' tables on windows with those titles.
static void check_given(struct checkup *checkup, const struct names *given) {
    struct desktop_window *windows = allocate(given->count, sizeof *windows);
    size_t count = 0;
    for (size_t i = 0; i < given->count; i++) {
        const char *word = given->items[i];
        if (file_exists(word, FILE_FOLDER)) {
            check_folder(checkup, word);
        } else if (file_exists(word, FILE_REGULAR)) {
            check_file(checkup, word, true);
        } else {
            check_title(checkup, word);
            windows[count].id = count + 1;
            span_copy(span_of(word), windows[count++].title, sizeof windows->title);
        }
    }
    pairing_set_windows(&checkup->pairing, windows, count, checkup->pairing.started_ms);
    if (count)
        check_tables(checkup);
    free(windows);
}

static enum status run(const struct invocation *call) {
    struct checkup checkup = {.problems = 0};
    library_open(&checkup.library, &call->settings, NULL, &(struct error){0}); // checked below
    pairing_init(&checkup.pairing, wall_clock_ms());
    if (call->arguments.count) {
        check_given(&checkup, &call->arguments);
    } else {
        check_setup(&checkup, call);
        check_folders(&checkup, call);
        check_screen(&checkup);
    }
    pairing_destroy(&checkup.pairing);
    library_destroy(&checkup.library);
    return checkup.problems ? STATUS_FAILED : STATUS_DONE;
}

const struct command doctor_command = {
    "doctor", "[FILE|TITLE]...",      0,
    SIZE_MAX, OPTIONS(&watch_option), "Say why a table has no panels",
    run};
