#include "hud/overlay/fonts.h"

#include <SDL_ttf.h>
#include <fontconfig/fontconfig.h>
#include <stdlib.h>

#include "core/base/text.h"
#include "hud/overlay/surface.h"

// Resizing a table passes through many sizes, so the open faces are dropped when this many.
enum { MAX_FACES = 32 };

struct face {
    const FcPattern *font;
    int size;
    TTF_Font *ttf; // NULL if it would not open
};

struct fonts {
    FcFontSet *ranked[WEIGHTS];
    struct face faces[MAX_FACES];
    size_t face_count;
};

static FcFontSet *rank_fonts(const char *description) {
    FcPattern *pattern = FcNameParse((const FcChar8 *)description);
    FcConfigSubstitute(NULL, pattern, FcMatchPattern);
    FcDefaultSubstitute(pattern);
    FcResult result;
    FcFontSet *ranked = FcFontSort(NULL, pattern, FcTrue, NULL, &result);
    FcPatternDestroy(pattern);
    return ranked;
}

static void close_faces(struct fonts *fonts) {
    while (fonts->face_count)
        if (fonts->faces[--fonts->face_count].ttf)
            TTF_CloseFont(fonts->faces[fonts->face_count].ttf);
}

static TTF_Font *face_of(struct fonts *fonts, const FcPattern *font, int size) {
    for (size_t i = 0; i < fonts->face_count; i++)
        if (fonts->faces[i].font == font && fonts->faces[i].size == size)
            return fonts->faces[i].ttf;
    if (fonts->face_count == MAX_FACES)
        close_faces(fonts);

    FcChar8 *path;
    int index = 0;
    TTF_Font *ttf = NULL;
    FcPatternGetInteger(font, FC_INDEX, 0, &index);
    if (FcPatternGetString(font, FC_FILE, 0, &path) == FcResultMatch)
        ttf = TTF_OpenFontIndex((const char *)path, size, index);
    if (ttf)
        TTF_SetFontHinting(ttf, TTF_HINTING_LIGHT);
    fonts->faces[fonts->face_count++] = (struct face){font, size, ttf};
    return ttf;
}

struct fonts *fonts_open(struct error *error) {
    struct fonts *fonts = allocate(1, sizeof *fonts);
    bool usable = TTF_Init() == 0 && FcInit();
    static const char *const descriptions[WEIGHTS] = {"Inter,sans-serif:medium:scalable=true",
                                                      "Inter,sans-serif:bold:scalable=true"};
    for (size_t weight = 0; weight < WEIGHTS && usable; weight++) {
        FcFontSet *ranked = fonts->ranked[weight] = rank_fonts(descriptions[weight]);
        usable = ranked && ranked->nfont > 0 && face_of(fonts, ranked->fonts[0], 13);
    }
    if (usable)
        return fonts;
    fonts_close(fonts);
    error_set(error, 0,
              "no usable font is installed; install one, such as the package fonts-inter");
    return NULL;
}

void fonts_close(struct fonts *fonts) {
    close_faces(fonts);
    for (size_t weight = 0; weight < WEIGHTS; weight++)
        if (fonts->ranked[weight])
            FcFontSetDestroy(fonts->ranked[weight]);
    free(fonts);
    TTF_Quit();
    FcFini();
}

// Colour fonts are bitmaps of one large size, which a line of a panel has no room for.
static const FcPattern *font_with(const FcFontSet *ranked, uint32_t character) {
    for (int i = 0; i < ranked->nfont; i++) {
        FcCharSet *characters;
        FcBool coloured = FcFalse;
        FcPatternGetBool(ranked->fonts[i], FC_COLOR, 0, &coloured);
        if (!coloured &&
            FcPatternGetCharSet(ranked->fonts[i], FC_CHARSET, 0, &characters) == FcResultMatch &&
            FcCharSetHasChar(characters, character))
            return ranked->fonts[i];
    }
    return ranked->fonts[0];
}

// Characters that one font draws.
struct run {
    TTF_Font *ttf;
    char text[256];
};

static struct run take_run(struct fonts *fonts, struct type type, struct span *text) {
    struct run run;
    const FcFontSet *ranked = fonts->ranked[type.weight];
    struct span rest = *text;
    const FcPattern *font = font_with(ranked, utf8_take(&rest));
    for (struct span next = rest; next.size && text->size - rest.size < sizeof run.text - 5 &&
                                  font_with(ranked, utf8_take(&next)) == font;)
        rest = next;
    span_copy(span_first(*text, text->size - rest.size), run.text, sizeof run.text);
    run.ttf = face_of(fonts, font, type.size);
    *text = rest;
    return run;
}

int text_width(struct fonts *fonts, struct type type, const char *text) {
    int total = 0;
    for (struct span rest = span_of(text); rest.size;) {
        struct run run = take_run(fonts, type, &rest);
        int width;
        if (run.ttf && TTF_SizeUTF8(run.ttf, run.text, &width, NULL) == 0)
            total += width;
    }
    return total;
}

void text_draw(struct fonts *fonts, struct type type, const char *text, struct canvas *canvas,
               int x, int baseline, colour paint) {
    for (struct span rest = span_of(text); rest.size;) {
        struct run run = take_run(fonts, type, &rest);
        SDL_Surface *glyphs =
            run.ttf ? TTF_RenderUTF8_Blended(run.ttf, run.text, (SDL_Color){255, 255, 255, 255})
                    : NULL;
        struct canvas stencil;
        if (canvas_of_surface(glyphs, &stencil)) {
            canvas_stamp(canvas, &stencil, x, baseline - TTF_FontAscent(run.ttf), paint);
            x += stencil.width;
        }
        SDL_FreeSurface(glyphs);
    }
}

void text_shorten(struct fonts *fonts, struct type type, char *text, int width) {
    static const char ellipsis[] = "…";
    size_t length = strlen(text);
    if (length < sizeof ellipsis || text_width(fonts, type, text) <= width)
        return;
    length -= strlen(ellipsis) - 1;
    do {
        do
            length--;
        while (length > 0 && (text[length] & 0xC0) == 0x80);
        memcpy(text + length, ellipsis, sizeof ellipsis);
    } while (length > 0 && text_width(fonts, type, text) > width);
}
