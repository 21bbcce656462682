// The file that a player can send when there are no panels.
#include <SDL.h>
#include <inttypes.h>
#include <sqlite3.h>
#include <stdlib.h>
#include <uv.h>

#include "core/store/players.h"
#include "core/store/refusals.h"
#include "hud/base/log.h"
#include "hud/base/output_file.h"
#include "hud/cli/commands/doctor_checks.h"
#include "hud/cli/commands/doctor_names.h"

#define FIRST_LINE "pokerhud's report on its set-up, with screen names replaced\n"

enum { LAST_DECISIONS = 100, LAST_REFUSALS = 20 };

static void add_versions(struct buffer *text) {
    uv_utsname_t system = {0};
    uv_os_uname(&system);
    SDL_version sdl;
    SDL_GetVersion(&sdl);
    buffer_printf(text, "Versions\n  pokerhud " POKERHUD_VERSION "\n  %s %s, %s\n", system.sysname,
                  system.release, system.machine);
    buffer_printf(text, "  SDL %d.%d.%d, SQLite %s, libuv %s\n", sdl.major, sdl.minor, sdl.patch,
                  sqlite3_libversion(), uv_version_string());
    const char *desktop = getenv("XDG_CURRENT_DESKTOP"), *kind = getenv("XDG_SESSION_TYPE");
    if (desktop || kind)
        buffer_printf(text, "  desktop: %s %s\n", desktop ? desktop : "", kind ? kind : "");
}

// A browser's or an editor's title may be private, and says nothing of a table.
static bool is_withheld(const struct title_rules *rules, const struct paired_window *window) {
    struct title title;
    title_read(&title, span_of(window->window.title));
    return window->verdict == TITLE_UNNAMED && title_is_lookalike(rules, ALL_ROOMS, &title) &&
           !title_has_sign(rules, &title);
}

static void add_windows(struct checkup *checkup) {
    const struct pairing *pairing = &checkup->pairing;
    checkup_heading(checkup, "Windows");
    for (int i = 0; i < checkup->monitors.count; i++) {
        struct rect at = checkup->monitors.areas[i];
        report(checkup, FINDING_REMARK, "monitor %d has %dx%d at %d,%d to use", i + 1, at.width,
               at.height, at.x, at.y);
    }
    for (size_t i = 0; i < pairing->window_count; i++) {
        const struct desktop_window *window = &pairing->windows[i].window;
        report(checkup, FINDING_REMARK, "%dx%d at %d,%d%s: \"%s\"", window->area.width,
               window->area.height, window->area.x, window->area.y,
               window->visible ? "" : ", out of sight",
               is_withheld(pairing->rules, &pairing->windows[i]) ? "(another program's)"
                                                                 : window->title);
    }
    for (const struct title_rule *shape = NULL;
         (shape = title_rules_next(pairing->rules, ALL_ROOMS, RULE_LEARNT, shape));)
        report(checkup, FINDING_REMARK, "learnt for %s: \"%s\"",
               scope_value_name(SCOPE_ROOM, shape->room), shape->pattern);
}

static void add_decisions(struct checkup *checkup, const char *database) {
    struct buffer lines = {0};
    log_read_last(database, LOG_DEBUG, LAST_DECISIONS, &lines);
    checkup_heading(checkup, "The HUD's last decisions");
    if (lines.size == 0)
        report(checkup, FINDING_REMARK, "none: it has not run on this database");
    for (struct span rest = buffer_span(&lines); rest.size;) {
        struct span line = span_take_line(&rest);
        report(checkup, FINDING_REMARK, "%.*s", SPAN_ARGS(line));
    }
    buffer_destroy(&lines);
}

static void add_refusal(void *context, const struct refusal *refusal) {
    struct checkup *checkup = context;
    screen_names_add_seated(&checkup->names, refusal->reader, refusal->text);
    report(checkup, FINDING_REMARK, "%.*s:%" PRId64 ": %.*s", SPAN_ARGS(refusal->path),
           refusal->line, SPAN_ARGS(refusal->reason));
}

static void add_stored(struct checkup *checkup, const char *database) {
    checkup_heading(checkup, "Refusals");
    if (!file_exists(database, FILE_REGULAR))
        return;
    struct error error;
    struct accounts heroes = {0};
    int64_t total;
    struct store *store = store_open(database, &error);
    if (store && store_heroes(store, &heroes, &error) &&
        store_visit_refusals(store, LAST_REFUSALS, add_refusal, checkup, &total, &error))
        report(checkup, FINDING_REMARK, "hands refused in all: %" PRId64, total);
    else
        report(checkup, FINDING_PROBLEM, "%s", error.message);
    for (size_t i = 0; i < heroes.count; i++)
        screen_names_add(&checkup->names, span_of(heroes.items[i].name));
    free(heroes.items);
    store_close(store);
}

// Any other file could be a history.
static bool may_replace(const char *path, struct error *error) {
    struct open_file file;
    struct buffer start = {0};
    if (file_open(&file, path) != 0)
        return true;
    file_read(&file, 0, strlen(FIRST_LINE), &start);
    file_close(&file);
    bool ours = start.size == 0 || span_is(buffer_span(&start), FIRST_LINE);
    buffer_destroy(&start);
    return ours || fail_with(error, "%s is there already, and is left as it is", path);
}

bool checkup_write_report(struct checkup *checkup, const char *database, const char *path,
                          struct error *error) {
    add_windows(checkup);
    add_decisions(checkup, database);
    add_stored(checkup, database);
    struct buffer text = {0};
    buffer_add(&text, span_of(FIRST_LINE "\n"));
    add_versions(&text);
    screen_names_replace(&checkup->names, checkup->pairing.rules, buffer_span(&checkup->text),
                         &text);
    bool written = may_replace(path, error) && file_write_text(path, buffer_span(&text), error);
    buffer_destroy(&text);
    return written;
}
