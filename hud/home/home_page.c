#include "hud/home/home_page.h"

#include <ctype.h>
#include <inttypes.h>

#include "hud/live/wording.h"
#include "hud/paint/theme.h"
#include "hud/paint/widgets.h"

enum { MOST_LINES = 8 };

// The page is written from the top down, and its height so far is the sketch's.
static struct rect next_line(const struct sketch *sketch, double height) {
    int margin = em(sketch, 1.4);
    return (struct rect){margin, sketch->height, sketch->width - 2 * margin, em(sketch, height)};
}

static int add_words(struct sketch *sketch, struct rect area, uint32_t rgb, const char *text) {
    return sketch_paragraph(sketch, pen_of(sketch, 0.92, WEIGHT_REGULAR, rgb), area, MOST_LINES,
                            text);
}

static void add_heading(struct sketch *sketch, const char *text) {
    struct rect line = next_line(sketch, 3);
    sketch_heading(sketch, line.x, line.y + em(sketch, 2.2), text);
    sketch->height += line.height;
}

// A coloured light, a title, and words below it, all short of `right`.
static void add_entry(struct sketch *sketch, uint32_t light, int right, const char *title,
                      const char *aside, const char *words) {
    struct rect line = next_line(sketch, 1.5);
    struct pen pen = pen_of(sketch, 1, WEIGHT_BOLD, THEME_TEXT);
    int size = em(sketch, 0.6), x = line.x + em(sketch, 1.3), baseline = baseline_in(line, pen);
    sketch_box(sketch, (struct rect){line.x, line.y + (line.height - size) / 2, size, size}, size,
               opaque(light));
    int end = sketch_text_within(sketch, pen, x, baseline, right - x, title) + em(sketch, 0.7);
    if (right - end > em(sketch, 4))
        sketch_text_within(sketch, pen_of(sketch, 0.92, WEIGHT_REGULAR, THEME_FAINT), end, baseline,
                           right - end, aside);
    sketch->height =
        add_words(sketch, (struct rect){x, line.y + line.height, right - x, 0}, THEME_SOFT, words) +
        em(sketch, 0.55);
}

static struct phrase progress_phrase(const struct bulletin *bulletin) {
    if (bulletin->files_to_go || !bulletin->ready)
        return phrase_of("Reading earlier hands: %" PRIu64 " so far, and %zu file%s to go",
                         bulletin->hands_added, bulletin->files_to_go,
                         plural(bulletin->files_to_go));
    return phrase_of("Watching %zu file%s  ·  %" PRIu64 " hand%s added", bulletin->files,
                     plural(bulletin->files), bulletin->hands_added, plural(bulletin->hands_added));
}

static void add_progress_bar(struct sketch *sketch, const struct bulletin *bulletin) {
    struct rect bar = next_line(sketch, 0.25);
    bar.y += em(sketch, 0.4);
    sketch_box(sketch, bar, bar.height, opaque(THEME_RAISED));
    size_t done = bulletin->files - MIN(bulletin->files_to_go, bulletin->files);
    bar.width = (int)((size_t)bar.width * done / MAX(bulletin->files, 1));
    sketch_box(sketch, bar, bar.height, opaque(THEME_ACCENT));
    sketch->height = bar.y + bar.height;
}

// Returns where the next button to the left would end.
static int add_title(struct sketch *sketch, struct button last, const char *title) {
    sketch->height = em(sketch, 1.2);
    struct rect line = next_line(sketch, 2);
    struct pen pen = pen_of(sketch, 1.5, WEIGHT_BOLD, THEME_BRIGHT);
    int right = sketch_button(sketch, last, line.x + line.width, line.y);
    sketch_text_within(sketch, pen, line.x, baseline_in(line, pen), right - line.x, title);
    return right;
}

static void add_subtitle(struct sketch *sketch, const char *text) {
    sketch->height += em(sketch, 2.3);
    sketch->height = add_words(sketch, next_line(sketch, 1), THEME_SOFT, text);
}

static void add_header(struct sketch *sketch, const struct home_news *news) {
    int right = add_title(sketch, (struct button){"Quit", .what = HOME_QUIT}, "pokerhud");
    right = sketch_button(sketch,
                          (struct button){news->hidden ? "Show panels" : "Hide panels", HOME_HIDE,
                                          .primary = news->hidden},
                          right, sketch->height);
    sketch_button(sketch, (struct button){"Review", .what = HOME_REVIEW}, right, sketch->height);
    add_subtitle(sketch, progress_phrase(news->bulletin).text);
    if (news->bulletin->files_to_go)
        add_progress_bar(sketch, news->bulletin);
}

static struct rect add_notice(struct sketch *sketch, uint32_t rgb, const char *text) {
    sketch->height += em(sketch, 0.8);
    struct rect box = next_line(sketch, 1), words = rect_grown(box, -em(sketch, 0.7));
    words.width -= em(sketch, 1.5);
    box.height = add_words(sketch, words, rgb, text) + em(sketch, 0.7) - box.y;
    sketch_box(sketch, box, sketch_corner_radius(sketch), with_opacity(rgb, 10));
    sketch->height += box.height;
    return box;
}

static void add_topic(struct sketch *sketch, enum topic topic, const char *text) {
    uint32_t rgb = topic_is_warning(topic) ? THEME_WARNING : THEME_GOOD;
    struct rect notice = add_notice(sketch, rgb, text);
    struct pen pen = pen_of(sketch, 1.1, WEIGHT_REGULAR, rgb);
    int size = em(sketch, 1.9), inset = em(sketch, 0.4);
    struct rect area = {notice.x + notice.width - size - inset, notice.y + inset, size, size};
    sketch_text(sketch, pen, area.x + (size - sketch_measure(sketch, pen, "×")) / 2,
                baseline_in(area, pen), "×");
    sketch_hotspot(sketch, area, HOME_DISMISS, (int)topic);
}

static struct phrase window_phrase(const struct paired_window *window) {
    const char *how = !window->by_hand ? "On"
                      : window->attachment.lesson.pattern[0]
                          ? "Attached by hand to"
                          : "Attached, with nothing to learn, to";
    return phrase_of("%s %s", how, window->window.title);
}

static void add_table(struct sketch *sketch, const struct home_news *news, int index) {
    static const char *const states[] = {
        [TABLE_NO_WINDOW] = "Its hands are counted, but no window has its title.",
        [TABLE_SEVERAL_WINDOWS] = "Several windows have its title. Attach the right one.",
        [TABLE_AWAITS_HAND] = "It gets panels when its first hand ends.",
        [TABLE_CLOSED] = "Its window has closed.",
        [TABLE_FORBIDDEN] = "The room's rules allow no panels here. Its hands are still stored.",
    };
    const struct known_table *table = news->tables[index];
    const struct snapshot *snapshot = &table->snapshot;
    enum table_state state = pairing_state(news->pairing, table);
    bool detached = state != TABLE_FORBIDDEN && (news->all_detached || table->detached);
    bool lost = state == TABLE_NO_WINDOW || state == TABLE_SEVERAL_WINDOWS;
    struct rect line = next_line(sketch, 1);
    int right = line.x + line.width, top = line.y + em(sketch, 0.3);
    if (!news->all_detached && (lost || table->detached))
        right = sketch_button(
            sketch, (struct button){detached ? "Hide" : "Show here", HOME_DETACH, index, false},
            right, top);
    if (!news->all_detached && lost)
        right =
            sketch_button(sketch, (struct button){"Attach…", HOME_ATTACH, index, true}, right, top);
    const struct paired_window *window = pairing_window_of(news->pairing, snapshot);
    if (window && window->by_hand)
        right =
            sketch_button(sketch, (struct button){"Undo", HOME_RELEASE, index, false}, right, top);
    struct phrase words = detached ? phrase_of("Its panels are in a window of our own.")
                          : window ? window_phrase(window)
                                   : phrase_of("%s", states[state]);
    if (state == TABLE_ON_WINDOW)
        text_shorten(sketch->fonts, pen_of(sketch, 0.92, WEIGHT_REGULAR, 0).type, words.text,
                     right - line.x - em(sketch, 1.5));
    add_entry(sketch, detached || state == TABLE_ON_WINDOW ? THEME_GOOD : THEME_WARNING, right,
              snapshot->table, scope_phrase(snapshot, (struct period){0}).text, words.text);
}

static bool awaits_first_hand(const struct home_news *news, const struct paired_window *window) {
    for (size_t i = 0; i < news->table_count && window->at_table; i++)
        if (table_key_fits(&news->tables[i]->snapshot.key, &window->key))
            return false;
    return looks_like_table(window);
}

static void add_tables(struct sketch *sketch, const struct home_news *news) {
    if (pairing_is_blocked(news->pairing))
        add_notice(sketch, THEME_WARNING, BLOCKED_NOTE);
    add_heading(sketch, "Tables");
    struct rect first = next_line(sketch, 1);
    for (size_t i = 0; i < news->table_count; i++)
        add_table(sketch, news, (int)i);
    for (size_t i = 0; i < news->pairing->window_count; i++)
        if (awaits_first_hand(news, &news->pairing->windows[i]))
            add_entry(sketch, THEME_FAINT, first.x + first.width,
                      news->pairing->windows[i].window.title, "",
                      "Waiting for a hand to end. If one has, check that the client saves its "
                      "histories to a folder below.");
    if (sketch->height == first.y)
        sketch->height = add_words(sketch, first, THEME_FAINT,
                                   "None yet. A table appears here when its first hand ends.");
}

// Words, with a button at the end of their first line.
static void add_removable(struct sketch *sketch, const char *words, struct button button) {
    struct rect line = next_line(sketch, 1);
    line.width = sketch_button(sketch, button, line.x + line.width, line.y) - line.x;
    line.y += em(sketch, 0.3);
    sketch->height =
        MAX(add_words(sketch, line, THEME_TEXT, words), line.y + button_height(sketch));
}

static void add_learnt_titles(struct sketch *sketch, const struct title_rules *rules) {
    int count = 0;
    for (const struct title_rule *shape = NULL;
         (shape = title_rules_next(rules, ALL_ROOMS, RULE_LEARNT, shape)); count++) {
        if (count == 0)
            add_heading(sketch, "Learnt titles");
        const char *room = room_get((enum room_id)shape->room)->display_name;
        add_removable(sketch, phrase_of("%s:  %s", room, shape->pattern).text,
                      (struct button){"Forget", HOME_FORGET, count, false});
    }
}

static void add_folders(struct sketch *sketch, const struct bulletin *bulletin) {
    add_heading(sketch, "Folders");
    for (size_t i = 0; i < MIN(bulletin->folder_count, MAX_LISTED_FOLDERS); i++) {
        const struct listed_folder *folder = &bulletin->folders[i];
        add_removable(sketch, folder->path, (struct button){"Remove", HOME_UNWATCH, (int)i, false});
        if (!folder->exists)
            sketch->height = add_words(sketch, next_line(sketch, 1), THEME_WARNING,
                                       "It does not exist yet, and is watched for.");
        sketch->height += em(sketch, 0.3);
    }
    if (bulletin->folder_count > MAX_LISTED_FOLDERS)
        sketch->height =
            add_words(sketch, next_line(sketch, 1), THEME_TEXT,
                      phrase_of("and %zu more", bulletin->folder_count - MAX_LISTED_FOLDERS).text);
    sketch->height =
        add_words(sketch, next_line(sketch, 1), THEME_FAINT,
                  "Drop a folder on this window to watch it, or a file or a zip to import it.");
}

static void add_first_steps(struct sketch *sketch, const struct bulletin *bulletin) {
    add_notice(sketch, THEME_WARNING,
               bulletin->folder_count
                   ? "The watched folders hold no hand histories yet. Turn them on in your "
                     "poker client, and play a hand."
                   : "No hand history folder was found. Turn histories on in your poker "
                     "client, or drop their folder on this window.");
    add_heading(sketch, "Turning histories on");
    struct rect line = next_line(sketch, 1);
    for (enum room_id id = 0; id < room_count(); id++) {
        if (!room_get(id)->live)
            continue;
        struct phrase how = phrase_of("%s.", room_get(id)->how_to_save_hands);
        how.text[0] = (char)toupper((unsigned char)how.text[0]);
        add_entry(sketch, THEME_FAINT, line.x + line.width, room_get(id)->display_name, "",
                  how.text);
    }
}

void home_sketch(const struct home_news *news, unsigned dismissed_topics, struct sketch *sketch) {
    const struct bulletin *bulletin = news->bulletin;
    add_header(sketch, news);
    for (enum topic topic = 0; topic < TOPICS; topic++)
        if (bulletin->notices[topic].message[0] && !(dismissed_topics & BIT(topic)))
            add_topic(sketch, topic, bulletin->notices[topic].message);
    bool first_run = bulletin->ready && bulletin->files == 0;
    if (first_run)
        add_first_steps(sketch, bulletin);
    if (!first_run || pairing_sees_table(news->pairing))
        add_tables(sketch, news);
    add_learnt_titles(sketch, news->pairing->rules);
    add_folders(sketch, bulletin);
    sketch->height += em(sketch, 1.4);
}

void home_sketch_choice(const char *table, const struct desktop_listing *windows,
                        struct sketch *sketch) {
    add_title(sketch, (struct button){"Cancel", .what = HOME_CANCEL},
              phrase_of("Which window is %s?", table).text);
    add_subtitle(sketch, "Point at one to see it marked on the screen.");
    add_heading(sketch, "Windows");
    for (size_t i = 0; i < windows->count; i++) {
        const struct desktop_window *window = &windows->windows[i];
        struct rect line = next_line(sketch, 1), at = window->area;
        struct button attach = {"Attach", HOME_CHOOSE, (int)i, true};
        add_entry(sketch, THEME_FAINT,
                  sketch_button(sketch, attach, line.x + line.width, line.y + em(sketch, 0.3)),
                  window->title, "",
                  phrase_of("%d × %d, at %d, %d%s", at.width, at.height, at.x, at.y,
                            window->visible ? "" : ", out of sight")
                      .text);
        line.height = sketch->height - line.y - em(sketch, 0.4);
        sketch_hotspot(sketch, rect_grown(line, em(sketch, 0.2)), HOME_CHOOSE, (int)i);
    }
    if (windows->count == 0)
        sketch->height = add_words(sketch, next_line(sketch, 1), THEME_FAINT,
                                   "No other program's window can be seen on this display.");
    sketch->height += em(sketch, 1.4);
}
