#include <stdio.h>

#include "hud/base/say.h"
#include "hud/cli/command.h"
#include "hud/config/layout_files.h"
#include "hud/demo/preview.h"

static const struct option out_option = {"out", "FILE", "Where preview writes its PNG image"};
static const struct option seats_option = {"seats", "N", "The preview's seats, from 2 to 10"};
static const struct option size_option = {"size", "WxH",
                                          "The preview's size, 953x657 if not given"};
static const struct option light_option = {"light", NULL, "Preview over a light table"};

static const struct option popup_option = {"popup", "NAME", "Preview this popup over the table"};
static const struct option tab_option = {"tab", "NAME", "And this tab of it"};

static enum exit_status list(void) {
    struct names names = {0};
    layout_names(&names);
    for (size_t i = 0; i < names.count; i++) {
        struct layout_files files = layout_files_of(names.items[i]);
        const char *path = layout_in_use(&files);
        struct layout layout;
        struct buffer line = {0};
        utf8_add_printable(&line, span_of(names.items[i]));
        buffer_printf(&line, "%*s %-8s ", MAX(14 - utf8_columns(buffer_span(&line)), 0), "",
                      path == files.shipped ? "shipped" : "yours");
        utf8_add_printable(&line, span_of(path));
        printf("%s%s\n", buffer_string(&line),
               layout_load_file(&layout, path, &(struct error){0}) ? "" : "  (has a mistake)");
        buffer_destroy(&line);
        layout_files_destroy(&files);
    }
    names_destroy(&names);
    return STATUS_DONE;
}

static bool tell(bool good, const struct error *error) {
    if (!good)
        say("%s", error->message);
    return good;
}

static bool check_popup(const char *name) {
    struct popup_layout popup = {0};
    struct error error;
    bool good = !name[0] || tell(popup_layout_load(&popup, name, ~0U, &error), &error);
    popup_layout_destroy(&popup);
    return good;
}

// With the popups that it names.
static bool check_layout(const char *name) {
    struct layout layout;
    struct error error;
    if (!tell(layout_load(&layout, name, &error), &error))
        return false;
    bool good = check_popup(layout.popup);
    for (int row = 0; row < layout.row_count; row++)
        for (int column = 0; column < layout.rows[row].count; column++)
            good &= check_popup(layout.rows[row].cells[column].style.popup);
    return good;
}

static bool check_layouts(char *const *names, size_t count) {
    bool good = true;
    for (size_t i = 0; i < count; i++)
        good &= check_layout(names[i]);
    return good;
}

static bool check_everything(const struct settings *settings) {
    struct names names = {0};
    layout_names(&names);
    bool good = check_layouts(names.items, names.count);
    names_destroy(&names);
    names = (struct names){0};
    popup_names(&names);
    for (size_t i = 0; i < names.count; i++)
        good &= check_popup(names.items[i]);
    names_destroy(&names);
    struct error error;
    return tell(setup_files_check(settings, &error), &error) && good;
}

static enum exit_status check(const struct invocation *call) {
    const struct names *words = &call->arguments;
    if (!use_own_statistics(call))
        return STATUS_FAILED;
    bool good = words->count > 1 ? check_layouts(words->items + 1, words->count - 1)
                                 : check_everything(&call->settings);
    if (good)
        puts("No mistakes.");
    return good ? STATUS_DONE : STATUS_FAILED;
}

static bool read_size(const struct invocation *call, struct size *size) {
    enum { SMALLEST = 200, LARGEST = 8000 };
    const char *given = option_value(call, &size_option);
    struct span text = span_of(given ? given : "953x657");
    if (span_to_int(span_take_until(&text, 'x'), SMALLEST, LARGEST, &size->width) &&
        span_to_int(text, SMALLEST, LARGEST, &size->height))
        return true;
    say("--size needs a width and a height from %d to %d, such as 953x657", SMALLEST, LARGEST);
    return false;
}

static enum exit_status preview(const struct invocation *call) {
    const char *out = option_value(call, &out_option);
    struct preview preview = {.seats = 6, .light = option_value(call, &light_option)};
    if (call->arguments.count != 2 || !out) {
        say("layout preview needs one layout, and --out FILE.png");
        return STATUS_USAGE;
    }
    if (!option_int(call, &seats_option, 2, MAX_SEATS, &preview.seats) ||
        !read_size(call, &preview.size))
        return STATUS_USAGE;
    const char *popup_name = option_value(call, &popup_option);
    struct popup_layout popup = {0};
    preview.popup = popup_name ? &popup : NULL;
    preview.tab = option_value(call, &tab_option);
    struct setup_files setup_files;
    struct error error;
    bool written =
        setup_files_open(&setup_files, &call->settings, call->arguments.items[1], &error) &&
        (!popup_name || popup_layout_load(&popup, popup_name, ~0U, &error)) &&
        preview_write(&setup_files, &preview, out, &error);
    setup_files_destroy(&setup_files);
    popup_layout_destroy(&popup);
    return tell(written, &error) ? STATUS_DONE : STATUS_FAILED;
}

static enum exit_status run(const struct invocation *call) {
    const char *verb = call->arguments.count ? call->arguments.items[0] : "list";
    if (strcmp(verb, "list") == 0 && call->arguments.count <= 1)
        return list();
    if (strcmp(verb, "check") == 0)
        return check(call);
    if (strcmp(verb, "preview") == 0)
        return preview(call);
    say("layout takes list, check [NAME|FILE]..., or preview NAME|FILE --out FILE.png");
    return STATUS_USAGE;
}

const struct command layout_command = {
    "layout",
    "[list|check|preview]",
    0,
    SIZE_MAX,
    OPTIONS(&out_option, &seats_option, &size_option, &light_option, &popup_option, &tab_option),
    "List, check or preview the panels' layouts",
    run};
