#include "hud/config/layout_edit.h"

#include <stdlib.h>
#include <uv.h>

#include "hud/config/ini.h"
#include "hud/config/ini_edit.h"
#include "hud/config/layout_files.h"

static void add_word(struct buffer *row, struct span word) {
    buffer_printf(row, "%s%.*s", row->size ? " " : "", SPAN_ARGS(word));
}

static void edit_cells(struct span words, const struct layout_edit *edit, struct buffer *row) {
    struct span label = take_row_label(&words);
    buffer_add(row, label);
    for (int column = 0; words.size; column++) {
        struct span word = take_cell_word(&words);
        if (column != edit->column || edit->kind == EDIT_ADD_CELL)
            add_word(row, word);
        if (column == edit->column && edit->kind != EDIT_REMOVE_CELL)
            add_word(row, span_of(edit->word));
    }
    if (row->size == label.size)
        row->size = 0;
}

static struct ini_place place_of_row(const struct layout *layout, int row) {
    bool for_hero = row < layout->row_count && layout->rows[row].for_hero;
    struct ini_place place = {"panel", for_hero ? "hero_row" : "row", row};
    for (int i = 0; i < MIN(row, layout->row_count); i++)
        place.index -= layout->rows[i].for_hero != for_hero;
    return place;
}

static void edit_text(struct buffer *text, struct ini_place place, const struct layout_edit *edit) {
    struct span words;
    if (edit->kind == EDIT_FONT_SIZE) {
        ini_set(text, (struct ini_place){"panel", "font_size", LAST_GIVEN}, edit->word);
    } else if (edit->kind == EDIT_ADD_ROW) {
        ini_add_after(text, place, edit->word);
    } else if (ini_value(text, place, &words)) {
        struct buffer row = {0};
        if (edit->kind != EDIT_REMOVE_ROW)
            edit_cells(words, edit, &row);
        if (row.size)
            ini_set(text, place, buffer_string(&row));
        else
            ini_remove(text, place);
        buffer_destroy(&row);
    }
}

static bool set_aside(const struct layout_files *files, struct error *error) {
    if (!files->shipped)
        return fail_with(error, "%s is your own layout, with no shipped one to go back to",
                         files->own);
    char *old = string_format("%s.old", files->own);
    uv_fs_t request;
    int failure = uv_fs_rename(NULL, &request, files->own, old, NULL);
    uv_fs_req_cleanup(&request);
    free(old);
    return !failure || failure == UV_ENOENT ||
           fail_with(error, "%s cannot be set aside: %s", files->own, uv_strerror(failure));
}

static bool change(const struct layout_files *files, const struct layout_edit *edit,
                   struct error *error) {
    const char *path = layout_in_use(files);
    struct buffer text = {0};
    struct layout checked;
    bool changed =
        ini_load(path, &text, error) && layout_parse(&checked, buffer_span(&text), path, error);
    if (changed) {
        edit_text(&text, place_of_row(&checked, edit->row), edit);
        changed = layout_parse(&checked, buffer_span(&text), files->own, error) &&
                  ini_save(files->own, buffer_span(&text), error);
    }
    buffer_destroy(&text);
    return changed;
}

bool layout_edit(const char *name_or_path, const struct layout_edit *edit, struct error *error) {
    struct layout_files files = layout_files_of(name_or_path);
    bool edited = edit->kind == EDIT_RESET ? set_aside(&files, error) : change(&files, edit, error);
    layout_files_destroy(&files);
    return edited;
}
