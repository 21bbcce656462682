#include "hud/paint/fonts.h"

#include <SDL_ttf.h>
#include <stdlib.h>

#include "core/base/map.h"
#include "core/base/text.h"
#include "hud/paint/surface.h"

// Resizing a table passes through many sizes, so the open faces are dropped when this many.
enum { MAX_FACES = 32, LARGEST_CRISP = 10 };

// Panels say the same few things again and again, so their pixels are kept, up to this many.
enum { MOST_KEPT_PIXELS = 1 << 20, LONGEST_RUN = 256 };

struct rendered {
    struct stencil glyphs; // empty if it could not be drawn
    int ascent;
};

struct face {
    const struct font_file *font;
    int size;
    TTF_Font *ttf; // NULL if it would not open
};

struct fonts {
    struct font_files *files;
    struct face faces[MAX_FACES];
    size_t face_count;
    struct map rendered; // by font, size and text
    int kept_pixels;
};

static void close_faces(struct fonts *fonts) {
    while (fonts->face_count)
        if (fonts->faces[--fonts->face_count].ttf)
            TTF_CloseFont(fonts->faces[fonts->face_count].ttf);
}

static TTF_Font *face_of(struct fonts *fonts, const struct font_file *font, int size) {
    for (size_t i = 0; i < fonts->face_count; i++)
        if (fonts->faces[i].font == font && fonts->faces[i].size == size)
            return fonts->faces[i].ttf;
    if (fonts->face_count == MAX_FACES)
        close_faces(fonts);

    TTF_Font *ttf = TTF_OpenFontIndex(font->path, size, font->index);
    // Letters between pixels are spaced more evenly, but the smallest are crisper on them.
    if (ttf) {
        TTF_SetFontHinting(ttf,
                           size > LARGEST_CRISP ? TTF_HINTING_LIGHT_SUBPIXEL : TTF_HINTING_LIGHT);
        TTF_SetFontKerning(ttf, size > LARGEST_CRISP);
    }
    fonts->faces[fonts->face_count++] = (struct face){font, size, ttf};
    return ttf;
}

static void forget_rendered(struct fonts *fonts) {
    for (struct rendered *run = NULL; (run = map_next(&fonts->rendered, run));)
        free(run->glyphs.coverage);
    map_clear(&fonts->rendered);
    fonts->kept_pixels = 0;
}

struct fonts *fonts_open(struct error *error) {
    struct fonts *fonts = allocate(1, sizeof *fonts);
    fonts->rendered = MAP_OF(struct rendered);
    fonts->files = TTF_Init() == 0 ? font_files_open() : NULL;
    bool usable = fonts->files;
    for (enum weight weight = 0; weight < WEIGHTS && usable; weight++)
        usable = face_of(fonts, font_file_with(fonts->files, weight, 'A'), 13);
    if (usable)
        return fonts;
    fonts_close(fonts);
    error_set(error, 0, "no usable font is installed; %s", font_remedy);
    return NULL;
}

void fonts_close(struct fonts *fonts) {
    forget_rendered(fonts);
    close_faces(fonts);
    if (fonts->files)
        font_files_close(fonts->files);
    free(fonts);
    TTF_Quit();
}

// Characters that one font draws. Its bytes are the key to their pixels.
struct run {
    const struct font_file *font;
    int size;
    char text[LONGEST_RUN];
};

static struct run take_run(const struct fonts *fonts, struct type type, struct span *text) {
    struct span rest = *text;
    struct run run = {.font = font_file_with(fonts->files, type.weight, utf8_take(&rest)),
                      .size = type.size};
    for (struct span next = rest;
         next.size && text->size - rest.size < sizeof run.text - 5 &&
         font_file_with(fonts->files, type.weight, utf8_take(&next)) == run.font;)
        rest = next;
    span_copy(span_first(*text, text->size - rest.size), run.text, sizeof run.text);
    *text = rest;
    return run;
}

static struct span key_of(const struct run *run) {
    return (struct span){(const char *)run, offsetof(struct run, text) + strlen(run->text)};
}

static int run_width(struct fonts *fonts, const struct run *run) {
    const struct rendered *kept = map_find(&fonts->rendered, key_of(run));
    if (kept && kept->glyphs.coverage)
        return kept->glyphs.width;
    TTF_Font *ttf = face_of(fonts, run->font, run->size);
    int width;
    return ttf && TTF_SizeUTF8(ttf, run->text, &width, NULL) == 0 ? width : 0;
}

static const struct rendered *render(struct fonts *fonts, const struct run *run) {
    struct rendered *kept = map_find(&fonts->rendered, key_of(run));
    if (kept)
        return kept;
    if (fonts->kept_pixels > MOST_KEPT_PIXELS)
        forget_rendered(fonts);
    kept = map_add(&fonts->rendered, key_of(run));
    TTF_Font *ttf = face_of(fonts, run->font, run->size);
    SDL_Surface *surface =
        ttf ? TTF_RenderUTF8_Blended(ttf, run->text, (SDL_Color){255, 255, 255, 255}) : NULL;
    struct canvas glyphs;
    if (canvas_of_surface(surface, &glyphs))
        *kept = (struct rendered){stencil_of(&glyphs), TTF_FontAscent(ttf)};
    SDL_FreeSurface(surface);
    fonts->kept_pixels += MAX(kept->glyphs.width * kept->glyphs.height, 1);
    return kept;
}

int span_width(struct fonts *fonts, struct type type, struct span text) {
    int total = 0;
    while (text.size) {
        struct run run = take_run(fonts, type, &text);
        total += run_width(fonts, &run);
    }
    return total;
}

void text_draw(struct fonts *fonts, struct type type, const char *text, struct canvas *canvas,
               int x, int baseline, colour paint) {
    for (struct span rest = span_of(text); rest.size;) {
        struct run run = take_run(fonts, type, &rest);
        const struct rendered *rendered = render(fonts, &run);
        canvas_stamp(canvas, &rendered->glyphs, x, baseline - rendered->ascent, paint);
        x += rendered->glyphs.width;
    }
}

// The longest start of `text` that fits, in whole characters.
static size_t fitting_size(struct fonts *fonts, struct type type, struct span text, int width) {
    size_t fits = 0, too_long = MIN(text.size, (size_t)MAX(width, 0) * 4) + 1;
    while (too_long - fits > 1) {
        size_t size = (fits + too_long) / 2;
        if (span_width(fonts, type, span_first(text, size)) <= width)
            fits = size;
        else
            too_long = size;
    }
    while (fits > 0 && fits < text.size && (text.data[fits] & 0xC0) == 0x80)
        fits--;
    return fits;
}

struct span text_take_line(struct fonts *fonts, struct type type, struct span *text, int width) {
    struct span rest = *text, line = span_take_until(&rest, '\n');
    if (span_width(fonts, type, line) > width) {
        size_t size = fitting_size(fonts, type, line, width);
        size_t space = span_find_last(span_first(line, size + 1), " ");
        rest = span_from(*text, space == SPAN_NONE ? size : space + 1);
        if (rest.size == text->size)
            utf8_take(&rest);
    }
    line = span_first(*text, text->size - rest.size);
    *text = rest;
    return line;
}

void text_shorten(struct fonts *fonts, struct type type, char *text, int width) {
    static const char ellipsis[] = "…";
    size_t length = strlen(text);
    if (length < sizeof ellipsis || text_width(fonts, type, text) <= width)
        return;
    struct span room = span_first(span_of(text), length);
    length = fitting_size(fonts, type, room, width - text_width(fonts, type, ellipsis));
    while (length > 0 && (length + strlen(ellipsis) > room.size || (text[length] & 0xC0) == 0x80))
        length--;
    memcpy(text + length, ellipsis, sizeof ellipsis);
}
