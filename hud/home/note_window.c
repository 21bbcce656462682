#include "hud/home/note_window.h"

#include <stdlib.h>

#include "core/base/text.h"
#include "hud/base/say.h"
#include "hud/desktop/desktop.h"
#include "hud/live/wording.h"
#include "hud/paint/theme.h"
#include "hud/paint/widgets.h"

enum { WIDTH = 34, HEIGHT = 17 };

// Of its hotspots.
enum { NOTE_SAVE = 1, NOTE_CANCEL };

// The text as it is wrapped in its box.
struct wrapping {
    struct fonts *fonts;
    struct pen pen;
    struct rect box;
    struct span text;
};

static struct wrapping wrapping_of(const struct note_window *note, const struct drawing *drawing) {
    int margin = em(drawing, 1.8), top = em(drawing, 3.9);
    struct rect box = {margin, top, drawing->width - 2 * margin,
                       drawing->height - top - em(drawing, 4.4)};
    return (struct wrapping){drawing->fonts, pen_of(drawing, 1.05, WEIGHT_REGULAR, THEME_BRIGHT),
                             box, buffer_span(&note->text)};
}

static struct span take_line(const struct wrapping *wrapping, struct span *rest) {
    return text_take_line(wrapping->fonts, wrapping->pen.type, rest, wrapping->box.width);
}

static struct span without_line_end(struct span line) {
    return span_take_until(&line, '\n');
}

struct caret_place {
    int line, x;
};

static struct caret_place place_of(const struct wrapping *wrapping, size_t caret) {
    struct span rest = wrapping->text;
    for (int number = 0;; number++) {
        size_t start = wrapping->text.size - rest.size;
        struct span line = take_line(wrapping, &rest);
        if (caret < start + line.size || (rest.size == 0 && !span_has(line, "\n")))
            return (struct caret_place){number, span_width(wrapping->fonts, wrapping->pen.type,
                                                           span_first(line, caret - start))};
    }
}

static size_t caret_at(const struct wrapping *wrapping, struct caret_place place) {
    struct span rest = wrapping->text;
    for (int i = 0; i < place.line && rest.size; i++)
        take_line(wrapping, &rest);
    size_t start = wrapping->text.size - rest.size;
    struct span line = take_line(wrapping, &rest);
    struct span after = rest.size ? span_first(line, line.size - 1) : without_line_end(line);
    size_t size = 0;
    while (after.size && span_width(wrapping->fonts, wrapping->pen.type, span_first(line, size)) <
                             place.x - wrapping->pen.type.size / 4) {
        size_t before = after.size;
        utf8_take(&after);
        size += before - after.size;
    }
    while (size < line.size && (line.data[size] & 0xC0) == 0x80)
        size--;
    return start + size;
}

static int lines_in_sight(const struct wrapping *wrapping) {
    return MAX(wrapping->box.height / line_height(wrapping->pen), 1);
}

static int first_in_sight(const struct wrapping *wrapping, size_t caret) {
    return MAX(place_of(wrapping, caret).line + 1 - lines_in_sight(wrapping), 0);
}

static struct rect caret_box(const struct drawing *drawing, const struct wrapping *wrapping,
                             struct caret_place at, int first_line) {
    int height = line_height(wrapping->pen);
    return (struct rect){wrapping->box.x + at.x, wrapping->box.y + (at.line - first_line) * height,
                         em(drawing, 0.12), height};
}

static void underline(struct drawing *drawing, const struct wrapping *wrapping, size_t from,
                      size_t to, int first_line) {
    struct caret_place start = place_of(wrapping, from), end = place_of(wrapping, to);
    for (int line = MAX(start.line, first_line); line <= end.line; line++) {
        struct caret_place at = {line, line == start.line ? start.x : 0};
        struct rect box = caret_box(drawing, wrapping, at, first_line);
        int width = (line == end.line ? end.x : wrapping->box.width) - at.x;
        drawing_box(drawing, (struct rect){box.x, box.y + box.height - box.width, width, box.width},
                    0, opaque(THEME_ACCENT));
    }
}

// The text from `composed` to the caret is still being composed. Returns where the caret is.
static struct rect add_text(struct drawing *drawing, const struct wrapping *wrapping,
                            size_t composed, size_t caret) {
    struct rect box = wrapping->box, line = box;
    line.height = line_height(wrapping->pen);
    int first = first_in_sight(wrapping, caret);
    struct span rest = wrapping->text;
    for (int number = 0; rest.size && number < first + lines_in_sight(wrapping); number++) {
        struct span words = without_line_end(take_line(wrapping, &rest));
        char *text = string_format("%.*s", SPAN_ARGS(words));
        line.y = box.y + (number - first) * line.height;
        if (number >= first)
            drawing_text_within(drawing, wrapping->pen, line.x, baseline_in(line, wrapping->pen),
                                drawing->width, text);
        free(text);
    }
    if (composed < caret)
        underline(drawing, wrapping, composed, caret, first);
    struct rect at = caret_box(drawing, wrapping, place_of(wrapping, caret), first);
    drawing_box(drawing, at, 0, opaque(THEME_ACCENT));
    return at;
}

static void add_note(struct drawing *drawing, const struct note_window *note) {
    struct wrapping wrapping = wrapping_of(note, drawing);
    struct buffer shown = {0};
    buffer_add(&shown, span_first(wrapping.text, note->caret));
    buffer_add(&shown, buffer_span(&note->composing));
    buffer_add(&shown, span_from(wrapping.text, note->caret));
    wrapping.text = buffer_span(&shown);
    struct rect caret =
        add_text(drawing, &wrapping, note->caret, note->caret + note->composing.size);
    buffer_destroy(&shown);

    double density = window_density(note->page.window); // an input method's list opens there
    SDL_SetTextInputRect(&(SDL_Rect){(int)(caret.x / density), (int)(caret.y / density), 1,
                                     (int)(caret.height / density)});
}

static void show(struct note_window *note) {
    struct drawing drawing = page_blank(&note->page);
    struct wrapping wrapping = wrapping_of(note, &drawing);
    struct rect field = rect_grown(wrapping.box, em(&drawing, 0.6));
    drawing_text_within(&drawing, pen_of(&drawing, 1.25, WEIGHT_BOLD, THEME_BRIGHT), field.x,
                        em(&drawing, 2.3), field.width,
                        phrase_of(note->of_hand ? "Tag for hand %s" : "%s", note->player).text);
    drawing_box(&drawing, rect_grown(field, 1), em(&drawing, 0.45), opaque(THEME_HAIRLINE));
    drawing_box(&drawing, field, em(&drawing, 0.4), opaque(THEME_PLATE));
    add_note(&drawing, note);

    int top = field.y + field.height + em(&drawing, 0.9);
    int right = drawing_button(&drawing, (struct button){"Save", NOTE_SAVE, .primary = true},
                               field.x + field.width, top);
    right = drawing_button(&drawing, (struct button){"Cancel", .what = NOTE_CANCEL}, right, top);
    drawing_text_within(&drawing, pen_of(&drawing, 0.85, WEIGHT_REGULAR, THEME_FAINT), field.x,
                        top + em(&drawing, 1.3), right - field.x,
                        note->of_hand ? "Enter saves."
                                      : "Enter saves. Shift+Enter starts a new line.");
    page_show(&note->page, drawing);
}

void note_window_close(struct note_window *note) {
    if (note->edited) {
        struct request request =
            request_with(note->of_hand ? REQUEST_SAVE_TAG : REQUEST_SAVE_NOTE, note->player);
        mailbox_request(note->requests, &note->table, &request, buffer_string(&note->text));
    }
    note->edited = false;
    buffer_destroy(&note->text);
    buffer_destroy(&note->composing);
    page_close(&note->page);
}

void note_window_open(struct note_window *note, const struct message *message) {
    if (note->page.window && note->table.key.room == message->table.key.room &&
        strcmp(note->player, message->request.word) == 0) {
        SDL_RaiseWindow(note->page.window);
        return;
    }
    note_window_close(note);
    struct error error;
    if (!page_open(&note->page, OWN_TITLE " note", WIDTH, HEIGHT, &error)) {
        say("%s", error.message);
        return;
    }
    note->table = message->table;
    note->of_hand = message->request.kind == REQUEST_OPEN_TAG;
    memcpy(note->player, message->request.word, sizeof note->player);
    note->text = (struct buffer){0};
    buffer_add(&note->text, span_of(message->payload));
    note->caret = note->text.size;
    SDL_ShowWindow(note->page.window);
    SDL_RaiseWindow(note->page.window);
    SDL_StartTextInput();
    show(note);
}

static void replace(struct note_window *note, size_t from, size_t to, const char *with) {
    struct buffer changed = {0};
    buffer_add(&changed, span_first(buffer_span(&note->text), from));
    for (; *with; with++)
        if (*with != '\r')
            buffer_add_byte(&changed, (unsigned char)*with);
    note->caret = changed.size;
    buffer_add(&changed, span_from(buffer_span(&note->text), to));
    buffer_destroy(&note->text);
    note->text = changed;
    note->edited = true;
}

// One character from the caret, or with Control, one word.
static size_t step(const struct note_window *note, bool forward, bool word) {
    const char *text = note->text.data;
    size_t at = note->caret, end = forward ? note->text.size : 0;
    while (at != end) {
        at = forward ? at + 1 : at - 1;
        bool between_characters = at == note->text.size || (text[at] & 0xC0) != 0x80;
        if (between_characters && (!word || (at && strchr(" \n", text[at - 1]))))
            break;
    }
    return at;
}

static void move_by_line(struct note_window *note, SDL_Keycode key) {
    struct wrapping wrapping = wrapping_of(note, &note->page.drawing);
    struct caret_place at = place_of(&wrapping, note->caret);
    at.line += (key == SDLK_DOWN) - (key == SDLK_UP);
    at.x = key == SDLK_HOME ? 0 : key == SDLK_END ? note->page.drawing.width : at.x;
    note->caret = caret_at(&wrapping, at);
}

static void press_key(struct note_window *note, SDL_Keysym key) {
    bool control = key.mod & (KMOD_CTRL | KMOD_GUI);
    bool enter = key.sym == SDLK_RETURN || key.sym == SDLK_KP_ENTER;
    if (enter && key.mod & KMOD_SHIFT) {
        replace(note, note->caret, note->caret, "\n");
    } else if (enter || key.sym == SDLK_ESCAPE) {
        note->edited &= enter;
        note_window_close(note);
    } else if (key.sym == SDLK_BACKSPACE) {
        replace(note, step(note, false, control), note->caret, "");
    } else if (key.sym == SDLK_DELETE) {
        replace(note, note->caret, step(note, true, control), "");
    } else if (key.sym == SDLK_LEFT || key.sym == SDLK_RIGHT) {
        note->caret = step(note, key.sym == SDLK_RIGHT, control);
    } else if (key.sym == SDLK_UP || key.sym == SDLK_DOWN || key.sym == SDLK_HOME ||
               key.sym == SDLK_END) {
        move_by_line(note, key.sym);
    } else if (control && key.sym == SDLK_v) {
        char *pasted = SDL_GetClipboardText();
        if (utf8_is_valid(span_of(pasted)))
            replace(note, note->caret, note->caret, pasted);
        SDL_free(pasted);
    }
}

static void click_text(struct note_window *note, int x, int y) {
    struct wrapping wrapping = wrapping_of(note, &note->page.drawing);
    if (!rect_holds(wrapping.box, x, y))
        return;
    int line =
        first_in_sight(&wrapping, note->caret) + (y - wrapping.box.y) / line_height(wrapping.pen);
    note->caret = caret_at(&wrapping, (struct caret_place){line, x - wrapping.box.x});
}

void note_window_handle(struct note_window *note, const SDL_Event *event) {
    int clicked = page_handle(&note->page, event).what, x, y;
    note->edited &= clicked != NOTE_CANCEL;
    bool editing = event->type == SDL_TEXTEDITING || event->type == SDL_TEXTEDITING_EXT;
    if (editing || event->type == SDL_TEXTINPUT)
        note->composing.size = 0;
    if (clicked || is_window_event(event, SDL_WINDOWEVENT_CLOSE))
        note_window_close(note);
    else if (event->type == SDL_TEXTINPUT)
        replace(note, note->caret, note->caret, event->text.text);
    else if (editing)
        buffer_add(&note->composing, span_of(event->type == SDL_TEXTEDITING ? event->edit.text
                                                                            : event->editExt.text));
    else if (event->type == SDL_KEYDOWN &&
             note->composing.size == 0) // or the keys are the method's
        press_key(note, event->key.keysym);
    else if (event->type == SDL_MOUSEBUTTONDOWN && event_point(event, &x, &y))
        click_text(note, x, y);
    if (note->page.window && event->type != SDL_MOUSEMOTION)
        show(note);
}
