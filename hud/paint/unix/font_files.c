#include "hud/paint/font_files.h"

#include <fontconfig/fontconfig.h>
#include <stdlib.h>

const char font_remedy[] = "install one, such as the package fonts-inter";

struct candidate {
    struct font_file file;
    FcCharSet *characters;
};

struct ranking {
    FcFontSet *set; // which owns what the candidates point to
    struct candidate *candidates;
    size_t count;
};

struct font_files {
    FcConfig *config; // our own: on Wayland, the library that draws title bars uses the shared one
    struct ranking rankings[WEIGHTS];
};

static void consider(struct ranking *ranking, const FcPattern *font) {
    struct candidate *candidate = &ranking->candidates[ranking->count];
    FcChar8 *path;
    FcBool coloured = FcFalse;
    FcPatternGetBool(font, FC_COLOR, 0, &coloured);
    // Colour fonts are bitmaps of one large size, which a line of a panel has no room for.
    if (coloured || FcPatternGetString(font, FC_FILE, 0, &path) != FcResultMatch ||
        FcPatternGetCharSet(font, FC_CHARSET, 0, &candidate->characters) != FcResultMatch)
        return;
    candidate->file.path = (const char *)path;
    FcPatternGetInteger(font, FC_INDEX, 0, &candidate->file.index);
    ranking->count++;
}

static bool rank(struct ranking *ranking, FcConfig *config, const char *description) {
    FcPattern *pattern = FcNameParse((const FcChar8 *)description);
    FcConfigSubstitute(config, pattern, FcMatchPattern);
    FcDefaultSubstitute(pattern);
    FcResult result;
    ranking->set = FcFontSort(config, pattern, FcTrue, NULL, &result);
    FcPatternDestroy(pattern);
    int fonts = ranking->set ? ranking->set->nfont : 0;
    ranking->candidates = allocate((size_t)fonts, sizeof *ranking->candidates);
    for (int i = 0; i < fonts; i++)
        consider(ranking, ranking->set->fonts[i]);
    return ranking->count > 0;
}

struct font_files *font_files_open(void) {
    struct font_files *files = allocate(1, sizeof *files);
    FcConfig *config = files->config = FcInitLoadConfigAndFonts();
    if (config &&
        rank(&files->rankings[WEIGHT_REGULAR], config, "Inter,sans-serif:medium:scalable=true") &&
        rank(&files->rankings[WEIGHT_BOLD], config, "Inter,sans-serif:bold:scalable=true"))
        return files;
    font_files_close(files);
    return NULL;
}

void font_files_close(struct font_files *files) {
    for (size_t weight = 0; weight < WEIGHTS; weight++) {
        if (files->rankings[weight].set)
            FcFontSetDestroy(files->rankings[weight].set);
        free(files->rankings[weight].candidates);
    }
    if (files->config)
        FcConfigDestroy(files->config);
    free(files);
}

const struct font_file *font_file_with(struct font_files *files, enum weight weight,
                                       uint32_t character) {
    const struct ranking *ranking = &files->rankings[weight];
    for (size_t i = 0; i < ranking->count; i++)
        if (FcCharSetHasChar(ranking->candidates[i].characters, character))
            return &ranking->candidates[i].file;
    return &ranking->candidates[0].file;
}
