#include "hud/home/home_page.h"

#include <ctype.h>
#include <inttypes.h>

#include "hud/live/wording.h"
#include "hud/paint/theme.h"
#include "hud/paint/widgets.h"

enum { MOST_LINES = 8 };

// The page is written from the top down, and its height so far is the drawing's.
static struct rect next_line(const struct drawing *drawing, double height) {
    int margin = em(drawing, 1.4);
    return (struct rect){margin, drawing->height, drawing->width - 2 * margin, em(drawing, height)};
}

static int add_words(struct drawing *drawing, struct rect area, uint32_t rgb, const char *text) {
    return drawing_paragraph(drawing, pen_of(drawing, 0.92, WEIGHT_REGULAR, rgb), area, MOST_LINES,
                             text);
}

static void add_heading(struct drawing *drawing, const char *text) {
    struct rect line = next_line(drawing, 3);
    drawing_heading(drawing, line.x, line.y + em(drawing, 2.2), text);
    drawing->height += line.height;
}

// A coloured light, a title, and words below it, all short of `right`.
static void add_entry(struct drawing *drawing, uint32_t light, int right, const char *title,
                      const char *aside, const char *words) {
    struct rect line = next_line(drawing, 1.5);
    struct pen pen = pen_of(drawing, 1, WEIGHT_BOLD, THEME_TEXT);
    int size = em(drawing, 0.6), x = line.x + em(drawing, 1.3), baseline = baseline_in(line, pen);
    drawing_box(drawing, (struct rect){line.x, line.y + (line.height - size) / 2, size, size}, size,
                opaque(light));
    int end = drawing_text_within(drawing, pen, x, baseline, right - x, title) + em(drawing, 0.7);
    if (right - end > em(drawing, 4))
        drawing_text_within(drawing, pen_of(drawing, 0.92, WEIGHT_REGULAR, THEME_FAINT), end,
                            baseline, right - end, aside);
    drawing->height = add_words(drawing, (struct rect){x, line.y + line.height, right - x, 0},
                                THEME_SOFT, words) +
                      em(drawing, 0.55);
}

static struct phrase progress_phrase(const struct status *status) {
    if (status->files_to_go || !status->ready)
        return phrase_of("Reading earlier hands: %" PRIu64 " so far, and %zu file%s to go",
                         status->hands_added, status->files_to_go, plural(status->files_to_go));
    return phrase_of("Watching %zu file%s  ·  %" PRIu64 " hand%s added", status->files,
                     plural(status->files), status->hands_added, plural(status->hands_added));
}

static void add_progress_bar(struct drawing *drawing, const struct status *status) {
    struct rect bar = next_line(drawing, 0.25);
    bar.y += em(drawing, 0.4);
    drawing_box(drawing, bar, bar.height, opaque(THEME_RAISED));
    size_t done = status->files - MIN(status->files_to_go, status->files);
    bar.width = (int)((size_t)bar.width * done / MAX(status->files, 1));
    drawing_box(drawing, bar, bar.height, opaque(THEME_ACCENT));
    drawing->height = bar.y + bar.height;
}

// Returns where the next button to the left would end.
static int add_title(struct drawing *drawing, struct button last, const char *title) {
    drawing->height = em(drawing, 1.2);
    struct rect line = next_line(drawing, 2);
    struct pen pen = pen_of(drawing, 1.5, WEIGHT_BOLD, THEME_BRIGHT);
    int right = drawing_button(drawing, last, line.x + line.width, line.y);
    drawing_text_within(drawing, pen, line.x, baseline_in(line, pen), right - line.x, title);
    return right;
}

static void add_subtitle(struct drawing *drawing, const char *text) {
    drawing->height += em(drawing, 2.3);
    drawing->height = add_words(drawing, next_line(drawing, 1), THEME_SOFT, text);
}

static void add_header(struct drawing *drawing, const struct home_news *news) {
    int right = add_title(drawing, (struct button){"Quit", .what = HOME_QUIT}, "pokerhud");
    right = drawing_button(drawing,
                           (struct button){news->hidden ? "Show panels" : "Hide panels", HOME_HIDE,
                                           .primary = news->hidden},
                           right, drawing->height);
    drawing_button(drawing, (struct button){"Review", .what = HOME_REVIEW}, right, drawing->height);
    add_subtitle(drawing, progress_phrase(news->status).text);
    if (news->status->files_to_go)
        add_progress_bar(drawing, news->status);
}

static struct rect add_notice(struct drawing *drawing, uint32_t rgb, const char *text) {
    drawing->height += em(drawing, 0.8);
    struct rect box = next_line(drawing, 1), words = rect_grown(box, -em(drawing, 0.7));
    words.width -= em(drawing, 1.5);
    box.height = add_words(drawing, words, rgb, text) + em(drawing, 0.7) - box.y;
    drawing_box(drawing, box, drawing_corner_radius(drawing), with_opacity(rgb, 10));
    drawing->height += box.height;
    return box;
}

static void add_topic(struct drawing *drawing, enum topic topic, const char *text) {
    uint32_t rgb = topic_is_warning(topic) ? THEME_WARNING : THEME_GOOD;
    struct rect notice = add_notice(drawing, rgb, text);
    struct pen pen = pen_of(drawing, 1.1, WEIGHT_REGULAR, rgb);
    int size = em(drawing, 1.9), inset = em(drawing, 0.4);
    struct rect area = {notice.x + notice.width - size - inset, notice.y + inset, size, size};
    drawing_text(drawing, pen, area.x + (size - drawing_measure(drawing, pen, "×")) / 2,
                 baseline_in(area, pen), "×");
    drawing_hotspot(drawing, area, HOME_DISMISS, (int)topic);
}

static struct phrase window_phrase(const struct paired_window *window) {
    const char *how = !window->by_hand ? "On"
                      : window->attachment.lesson.pattern[0]
                          ? "Attached by hand to"
                          : "Attached, with nothing to learn, to";
    return phrase_of("%s %s", how, window->window.title);
}

static void add_table(struct drawing *drawing, const struct home_news *news, int index) {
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
    struct rect line = next_line(drawing, 1);
    int right = line.x + line.width, top = line.y + em(drawing, 0.3);
    if (!news->all_detached && (lost || table->detached))
        right = drawing_button(
            drawing, (struct button){detached ? "Hide" : "Show here", HOME_DETACH, index, false},
            right, top);
    if (!news->all_detached && lost)
        right = drawing_button(drawing, (struct button){"Attach…", HOME_ATTACH, index, true}, right,
                               top);
    const struct paired_window *window = pairing_window_of(news->pairing, snapshot);
    if (window && window->by_hand)
        right = drawing_button(drawing, (struct button){"Undo", HOME_RELEASE, index, false}, right,
                               top);
    struct phrase words = detached ? phrase_of("Its panels are in a window of our own.")
                          : window ? window_phrase(window)
                                   : phrase_of("%s", states[state]);
    if (state == TABLE_ON_WINDOW)
        text_shorten(drawing->fonts, pen_of(drawing, 0.92, WEIGHT_REGULAR, 0).type, words.text,
                     right - line.x - em(drawing, 1.5));
    add_entry(drawing, detached || state == TABLE_ON_WINDOW ? THEME_GOOD : THEME_WARNING, right,
              snapshot->table, scope_phrase(snapshot, size_of(snapshot), (struct period){0}).text,
              words.text);
}

static bool awaits_first_hand(const struct home_news *news, const struct paired_window *window) {
    for (size_t i = 0; i < news->table_count && window->at_table; i++)
        if (table_key_fits(&news->tables[i]->snapshot.key, &window->key))
            return false;
    return looks_like_table(window);
}

static void add_tables(struct drawing *drawing, const struct home_news *news) {
    if (pairing_is_blocked(news->pairing))
        add_notice(drawing, THEME_WARNING, BLOCKED_NOTE);
    add_heading(drawing, "Tables");
    struct rect first = next_line(drawing, 1);
    for (size_t i = 0; i < news->table_count; i++)
        add_table(drawing, news, (int)i);
    for (size_t i = 0; i < news->pairing->window_count; i++)
        if (awaits_first_hand(news, &news->pairing->windows[i]))
            add_entry(drawing, THEME_FAINT, first.x + first.width,
                      news->pairing->windows[i].window.title, "",
                      "Waiting for a hand to end. If one has, check that the client saves its "
                      "histories to a folder below.");
    if (drawing->height == first.y)
        drawing->height = add_words(drawing, first, THEME_FAINT,
                                    "None yet. A table appears here when its first hand ends.");
}

// Words, with a button at the end of their first line.
static void add_removable(struct drawing *drawing, const char *words, struct button button) {
    struct rect line = next_line(drawing, 1);
    line.width = drawing_button(drawing, button, line.x + line.width, line.y) - line.x;
    line.y += em(drawing, 0.3);
    drawing->height =
        MAX(add_words(drawing, line, THEME_TEXT, words), line.y + button_height(drawing));
}

static void add_learnt_titles(struct drawing *drawing, const struct title_rules *rules) {
    int count = 0;
    for (const struct title_rule *shape = NULL;
         (shape = title_rules_next(rules, ALL_ROOMS, RULE_LEARNT, shape)); count++) {
        if (count == 0)
            add_heading(drawing, "Learnt titles");
        const char *room = room_get((enum room_id)shape->room)->display_name;
        add_removable(drawing, phrase_of("%s:  %s", room, shape->pattern).text,
                      (struct button){"Forget", HOME_FORGET, count, false});
    }
}

static void add_folders(struct drawing *drawing, const struct status *status) {
    add_heading(drawing, "Folders");
    for (size_t i = 0; i < MIN(status->folder_count, MAX_LISTED_FOLDERS); i++) {
        const struct listed_folder *folder = &status->folders[i];
        add_removable(drawing, folder->path,
                      (struct button){"Remove", HOME_UNWATCH, (int)i, false});
        if (!folder->exists)
            drawing->height = add_words(drawing, next_line(drawing, 1), THEME_WARNING,
                                        "It does not exist yet, and is watched for.");
        drawing->height += em(drawing, 0.3);
    }
    if (status->folder_count > MAX_LISTED_FOLDERS)
        drawing->height =
            add_words(drawing, next_line(drawing, 1), THEME_TEXT,
                      phrase_of("and %zu more", status->folder_count - MAX_LISTED_FOLDERS).text);
    drawing->height =
        add_words(drawing, next_line(drawing, 1), THEME_FAINT,
                  "Drop a folder on this window to watch it, or a file or a zip to import it.");
}

static void add_first_steps(struct drawing *drawing, const struct status *status) {
    add_notice(drawing, THEME_WARNING,
               status->folder_count
                   ? "The watched folders hold no hand histories yet. Turn them on in your "
                     "poker client, and play a hand."
                   : "No hand history folder was found. Turn histories on in your poker "
                     "client, or drop their folder on this window.");
    add_heading(drawing, "Turning histories on");
    struct rect line = next_line(drawing, 1);
    for (enum room_id id = 0; id < room_count(); id++) {
        if (!room_get(id)->live)
            continue;
        struct phrase how = phrase_of("%s.", room_get(id)->how_to_save_hands);
        how.text[0] = (char)toupper((unsigned char)how.text[0]);
        add_entry(drawing, THEME_FAINT, line.x + line.width, room_get(id)->display_name, "",
                  how.text);
    }
}

void home_drawing(const struct home_news *news, unsigned dismissed_topics,
                  struct drawing *drawing) {
    const struct status *status = news->status;
    add_header(drawing, news);
    for (enum topic topic = 0; topic < TOPICS; topic++)
        if (status->notices[topic].message[0] && !(dismissed_topics & BIT(topic)))
            add_topic(drawing, topic, status->notices[topic].message);
    bool first_run = status->ready && status->files == 0;
    if (first_run)
        add_first_steps(drawing, status);
    if (!first_run || pairing_sees_table(news->pairing))
        add_tables(drawing, news);
    add_learnt_titles(drawing, news->pairing->rules);
    add_folders(drawing, status);
    drawing->height += em(drawing, 1.4);
}

void home_drawing_choice(const char *table, const struct desktop_listing *windows,
                         struct drawing *drawing) {
    add_title(drawing, (struct button){"Cancel", .what = HOME_CANCEL},
              phrase_of("Which window is %s?", table).text);
    add_subtitle(drawing, "Point at one to see it marked on the screen.");
    add_heading(drawing, "Windows");
    for (size_t i = 0; i < windows->count; i++) {
        const struct desktop_window *window = &windows->windows[i];
        struct rect line = next_line(drawing, 1), at = window->area;
        struct button attach = {"Attach", HOME_CHOOSE, (int)i, true};
        add_entry(drawing, THEME_FAINT,
                  drawing_button(drawing, attach, line.x + line.width, line.y + em(drawing, 0.3)),
                  window->title, "",
                  phrase_of("%d × %d, at %d, %d%s", at.width, at.height, at.x, at.y,
                            window->visible ? "" : ", out of sight")
                      .text);
        line.height = drawing->height - line.y - em(drawing, 0.4);
        drawing_hotspot(drawing, rect_grown(line, em(drawing, 0.2)), HOME_CHOOSE, (int)i);
    }
    if (windows->count == 0)
        drawing->height = add_words(drawing, next_line(drawing, 1), THEME_FAINT,
                                    "No other program's window can be seen on this display.");
    drawing->height += em(drawing, 1.4);
}
