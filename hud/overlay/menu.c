#include "hud/overlay/menu.h"

#include <stdlib.h>

#include "core/query/tables.h"
#include "hud/config/label_colours.h"
#include "hud/live/wording.h"

void menu_destroy(struct menu *menu) {
    free(menu->items);
}

static struct menu_item *add(struct menu *menu, const char *text, struct request request) {
    menu->items = array_grow(menu->items, &menu->capacity, menu->count + 1, sizeof *menu->items);
    struct menu_item *item = &menu->items[menu->count++];
    *item = (struct menu_item){.request = request};
    span_copy(span_of(text), item->text, sizeof item->text);
    return item;
}

static void add_heading(struct menu *menu, const char *text) {
    add(menu, text, (struct request){0})->heading = true;
}

static void add_page(struct menu *menu, const char *text, enum menu_page page) {
    struct menu_item *item = add(menu, text, (struct request){0});
    item->page = page;
    item->detail = "›";
}

static struct request edit(const struct menu_subject *subject, enum edit_kind kind,
                           const char *word) {
    struct request request = {REQUEST_EDIT_LAYOUT, .edit = {kind, subject->cell / MAX_COLUMNS,
                                                            subject->cell % MAX_COLUMNS, ""}};
    span_copy(span_of(word), request.edit.word, sizeof request.edit.word);
    return request;
}

static const struct layout_row *row_of(const struct menu_subject *subject) {
    return &subject->table->setup.layout.rows[subject->cell / MAX_COLUMNS];
}

static const struct layout_cell *cell_of(const struct menu_subject *subject) {
    return &row_of(subject)->cells[subject->cell % MAX_COLUMNS];
}

static void add_cell_items(struct menu *menu, const struct menu_subject *subject) {
    const struct layout_cell *cell = cell_of(subject);
    int rows = subject->table->setup.layout.row_count, cells = row_of(subject)->count;
    add_heading(menu,
                cell->stat ? cell_title(counted_by(cell)).text : plain_cells[cell->kind].title);
    add_page(menu, "Change statistic", PAGE_SET_CELL);
    if (cell->stat)
        add_page(menu, "Split by", PAGE_SPLIT);
    if (cells < MAX_COLUMNS)
        add_page(menu, "Add a cell after", PAGE_ADD_CELL);
    if (rows < MAX_ROWS)
        add_page(menu, "Add a row below", PAGE_ADD_ROW);
    if (rows > 1 || cells > 1)
        add(menu, "Remove this cell", edit(subject, EDIT_REMOVE_CELL, ""));
    if (rows > 1)
        add(menu, "Remove this row", edit(subject, EDIT_REMOVE_ROW, ""));
}

static void add_seat_items(struct menu *menu, const struct table_setup *setup) {
    const struct arrangement *now = &setup->arrangement;
    int seats = setup->shape.seats;
    add_heading(menu, "Seats");
    add(menu, "Place seats…", (struct request){.kind = REQUEST_PLACE_SEATS});
    if (setup->shape.placed)
        add(menu, "Forget the placed seats", (struct request){.kind = REQUEST_FORGET_SEATS});
    add(menu, "Rotate clockwise",
        request_choice("rotate", phrase_of("%d", (now->rotate + 1) % seats).text));
    add(menu, "Rotate anticlockwise",
        request_choice("rotate", phrase_of("%d", (now->rotate + seats - 1) % seats).text));
    add(menu, "I have a preferred seat",
        request_choice("hero_at_bottom", now->hero_at_bottom ? "no" : "yes"))
        ->chosen = now->hero_at_bottom;
    add(menu, "Reset positions", (struct request){.kind = REQUEST_RESET_PLACES});
}

static void build_main(struct menu *menu, const struct menu_subject *subject) {
    const struct snapshot *table = subject->table;
    int size = table->setup.layout.font_size;
    if (subject->cell != NOBODY)
        add_cell_items(menu, subject);
    if (subject->player && !subject->player->alias) {
        add_heading(menu, "Player");
        add(menu, subject->player->note[0] ? "Edit the note…" : "Write a note…",
            request_with(REQUEST_OPEN_NOTE, subject->player->name));
        if (table->setup.rules.player_labels)
            add_page(menu, "Colour label", PAGE_LABELS);
        if (is_hero(table, subject->player))
            add(menu, "Mark the last hand",
                request_with(table->marked ? REQUEST_UNMARK : REQUEST_MARK, table->hand))
                ->chosen = table->marked;
    }
    add_heading(menu, "Panels");
    if (size < LARGEST_TYPE)
        add(menu, "Larger", edit(subject, EDIT_FONT_SIZE, phrase_of("%d", size + 1).text));
    if (size > SMALLEST_TYPE)
        add(menu, "Smaller", edit(subject, EDIT_FONT_SIZE, phrase_of("%d", size - 1).text));
    add_page(menu, "Switch layout", PAGE_LAYOUTS);
    add(menu, "Reset this layout", edit(subject, EDIT_RESET, ""));
    if (subject->has_seats)
        add_seat_items(menu, &table->setup);
}

static void build_statistics(struct menu *menu, const struct menu_subject *subject,
                             enum menu_page page) {
    bool more = page & PAGE_MORE;
    page &= ~(unsigned)PAGE_MORE;
    enum edit_kind kind = page == PAGE_SET_CELL   ? EDIT_SET_CELL
                          : page == PAGE_ADD_CELL ? EDIT_ADD_CELL
                                                  : EDIT_ADD_ROW;
    const struct layout_cell *now = kind == EDIT_SET_CELL ? cell_of(subject) : NULL;
    add_page(menu, more ? "Usual statistics" : "More statistics", more ? page : page | PAGE_MORE);
    if (!more)
        add_heading(menu, "Player");
    for (enum cell_kind plain = 0; plain < CELL_STAT && !more; plain++)
        add(menu, plain_cells[plain].title, edit(subject, kind, plain_cells[plain].word))->chosen =
            now && now->kind == plain;
    const struct definitions *all = &catalogue_current()->definitions;
    for (const struct stat_table *table = all->tables; table->name; table++) {
        if (span_starts(span_of(table->tab), "More") != more)
            continue;
        add_heading(menu, table->name);
        for (const struct statistic *stat = all->stats; stat->id; stat++) {
            if (stat->group != table->name)
                continue;
            struct menu_item *item = add(menu, stat->name, edit(subject, kind, stat->id));
            item->detail = strcmp(item->text, stat->label) == 0 ? NULL : stat->label;
            item->chosen = now && now->stat && strcmp(now->stat->id, stat->id) == 0;
        }
    }
}

// Each word is switched on or off, and the cell's others stay.
static void build_splits(struct menu *menu, const struct menu_subject *subject) {
    const struct layout_cell *cell = cell_of(subject);
    for (const struct split_word *word = NULL, *last = NULL;
         cell->stat && (word = stat_next_split(cell->stat, word)); last = word) {
        if (!last || last->part != word->part)
            add_heading(menu, split_part_title(word->part));
        struct stat_cell switched = counted_by(cell);
        uint8_t *values = &switched.split.part[word->part];
        bool chosen = (*values & word->values) == word->values;
        *values = chosen ? *values & (uint8_t)~word->values : *values | word->values;
        if (word->part == SPLIT_BRACKET && !(*values & BIT(BRACKET_UNDER_10)))
            *values &= (uint8_t)~BIT(BRACKET_10_TO_15); // which has no word of its own
        add(menu, word->title, edit(subject, EDIT_SET_CELL, stat_cell_name(switched).text))
            ->chosen = chosen;
    }
}

static void build_layouts(struct menu *menu, const struct menu_subject *subject) {
    add_heading(menu, "For this kind of table");
    for (struct span names = span_of(subject->status->layouts); names.size;) {
        struct phrase name = phrase_of("%.*s", SPAN_ARGS(span_first(names, span_find(names, "/"))));
        span_skip_past(&names, "/");
        add(menu, name.text, request_with(REQUEST_CHOOSE_LAYOUT, name.text))->chosen =
            strcmp(name.text, subject->table->setup.arrangement.layout) == 0;
    }
    if (subject->status->layouts_left_out)
        add_heading(
            menu,
            phrase_of("%zu more: name one in tables.ini", subject->status->layouts_left_out).text);
}

static void build_labels(struct menu *menu, const struct seated_player *player) {
    struct request request = request_with(REQUEST_LABEL, player->name);
    add_heading(menu, "Colour label");
    for (const struct label_colour *each = label_colours;; each++) {
        request.key = each->word ? each->word : "";
        struct menu_item *item = add(menu, each->word ? each->word : "none", request);
        item->chosen = strcmp(request.key, player->label) == 0;
        item->swatch = each->rgb;
        if (!each->word)
            return;
    }
}

void menu_build(struct menu *menu, const struct menu_subject *subject, enum menu_page page) {
    menu->count = 0;
    if (page == PAGE_MAIN)
        build_main(menu, subject);
    else if (page == PAGE_LAYOUTS)
        build_layouts(menu, subject);
    else if (page == PAGE_LABELS)
        build_labels(menu, subject->player);
    else if (page == PAGE_SPLIT)
        build_splits(menu, subject);
    else
        build_statistics(menu, subject, page);
}
