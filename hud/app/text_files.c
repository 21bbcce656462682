#include "hud/app/text_files.h"

#include <stdlib.h>

#include "core/query/catalogue.h"
#include "hud/app/own_command.h"
#include "hud/base/paths.h"
#include "hud/config/ini.h"
#include "hud/config/ini_edit.h"
#include "hud/config/own_statistics.h"
#include "hud/config/popup_layout.h"

enum text_kind { KIND_SETTINGS, KIND_STATISTICS, KIND_LAYOUT, KIND_POPUP };

static const char *const folders[] = {[KIND_LAYOUT] = "layouts", [KIND_POPUP] = "layouts/popups"};

struct text_file {
    int kind;
    char *own;     // where it is saved
    char *shipped; // or NULL

    // A copy of the text that was sent, for the code that checks and paints files.
    char *draft_folder;
    char *draft;
};

static bool is_plain_name(const char *name) {
    return name[0] && strlen(name) < 64 && !strpbrk(name, "/\\:.*?\"<>|");
}

// Close it even on failure.
static bool file_find(struct text_file *file, struct request *request) {
    const char *name = request_text(request, "name");
    *file = (struct text_file){0};
    if (!request_choice(request, "kind", WORDS("settings", "statistics", "layout", "popup"),
                        &file->kind))
        return false;
    if (file->kind < KIND_LAYOUT) {
        const struct settings *settings = request->api->settings;
        file->own = file->kind == KIND_SETTINGS ? string_copy(settings->path)
                                                : own_statistics_path(settings);
        return true;
    }
    if (!is_plain_name(name))
        return fail_with(&request->error,
                         "a name is a few letters, digits and dashes, with no dot");
    char *relative = string_format("%s/%s.ini", folders[file->kind], name);
    file->own = user_file(relative);
    file->shipped = shipped_file(relative);
    free(relative);
    return true;
}

static void file_forget(struct text_file *file) {
    if (file->draft_folder)
        folder_remove_flat(file->draft_folder);
    free(file->own);
    free(file->shipped);
    free(file->draft_folder);
    free(file->draft);
}

// The player's own, or else the shipped one, or else nothing.
static bool load_text(const struct text_file *file, struct buffer *text, struct error *error) {
    const char *path =
        file->shipped && !file_exists(file->own, FILE_REGULAR) ? file->shipped : file->own;
    return !file_exists(path, FILE_REGULAR) || ini_load(path, text, error);
}

static void add_names(json_t *list, char *folder) {
    struct names files = {0};
    folder_list(folder, &files);
    for (size_t i = 0; i < files.count; i++) {
        struct span name = span_of(files.items[i]);
        if (span_ends(name, ".ini") && !name_is_hidden(name.data))
            json_array_append_new(list, json_text(span_first(name, name.size - strlen(".ini"))));
    }
    names_destroy(&files);
    free(folder);
}

json_t *file_answer(struct request *request) {
    struct text_file file;
    struct buffer text = {0};
    json_t *answer = NULL;
    if (file_find(&file, request) && load_text(&file, &text, &request->error)) {
        json_t *names = json_array();
        if (file.shipped) {
            add_names(names, shipped_file(folders[file.kind]));
            add_names(names, user_file(folders[file.kind]));
        }
        answer = json_pack("{so sb so so}", "path", json_text(span_of(file.own)), "own",
                           file_exists(file.own, FILE_REGULAR), "text",
                           json_text(buffer_span(&text)), "names", names);
    }
    buffer_destroy(&text);
    file_forget(&file);
    return answer;
}

static bool write_draft(struct text_file *file, struct request *request) {
    file->draft_folder = folder_create_temporary("pokerhud-draft");
    if (!file->draft_folder)
        return fail_with(&request->error, "no temporary folder could be made");
    file->draft = path_join(file->draft_folder, path_name(file->own));
    return ini_save(file->draft, span_of(request_text(request, "text")), &request->error);
}

// A mistake is told by the file's name, and not by where its draft was.
static bool fail_in_draft(const struct text_file *file, struct error *error) {
    struct span message = span_of(error->message);
    if (file->draft_folder && span_take(&message, file->draft_folder))
        error_set(error, 0, "%s", message.data + 1);
    return false;
}

static bool draft_is_sound(const struct text_file *file, struct request *request) {
    bool sound;
    if (file->kind == KIND_SETTINGS) {
        struct settings settings;
        sound = settings_load(&settings, file->draft, &request->error);
        settings_destroy(&settings);
    } else if (file->kind == KIND_STATISTICS) {
        sound = catalogue_use(span_of(request_text(request, "text")), file->own, &request->error);
    } else if (file->kind == KIND_POPUP) {
        struct popup_layout popup = {0};
        sound = popup_layout_parse(&popup, span_of(request_text(request, "text")), file->draft, ~0U,
                                   &request->error);
        popup_layout_destroy(&popup);
    } else {
        json_t *said = own_command_run(request, WORDS("layout", "check", file->draft));
        sound = said;
        json_decref(said);
    }
    return sound || fail_in_draft(file, &request->error);
}

json_t *file_change(struct request *request) {
    struct text_file file;
    struct buffer now = {0};
    bool done =
        file_find(&file, request) && load_text(&file, &now, &request->error) &&
        (span_is(buffer_span(&now), request_text(request, "was")) ||
         fail_with(&request->error,
                   "%s is not as it was when you began; copy your text, and reload the page",
                   file.own)) &&
        write_draft(&file, request) && draft_is_sound(&file, request) &&
        ini_save(file.own, span_of(request_text(request, "text")), &request->error);
    buffer_destroy(&now);
    file_forget(&file);
    return json_done_if(done);
}

json_t *preview_answer(struct request *request) {
    enum { LARGEST_PICTURE = 16 << 20 };
    struct text_file file;
    json_t *answer = NULL;
    if (file_find(&file, request) && write_draft(&file, request)) {
        char *path = path_join(file.draft_folder, "preview.png");
        const char *seats = request_flag(request, "seats") ? request_text(request, "seats") : "6";
        const char *tab = request_text(request, "tab");
        json_t *said = own_command_run(
            request, file.kind == KIND_POPUP
                         ? WORDS("layout", "preview", "minimal", "--out", path, "--seats", seats,
                                 "--popup", file.draft, tab[0] ? "--tab" : NULL, tab)
                         : WORDS("layout", "preview", file.draft, "--out", path, "--seats", seats));
        struct buffer picture = {0};
        if (said && file_load(path, LARGEST_PICTURE, &picture) == 0)
            answer = json_pack("{so}", "png", json_base64(buffer_span(&picture)));
        else
            fail_in_draft(&file, &request->error);
        buffer_destroy(&picture);
        json_decref(said);
        free(path);
    }
    file_forget(&file);
    return answer;
}
