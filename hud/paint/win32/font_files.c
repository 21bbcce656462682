// Inter comes with the program. For other scripts there are the fonts of Windows' own interface,
// which every installation has under fixed names.
#include "hud/paint/font_files.h"

#include <SDL_ttf.h>
#include <stdlib.h>

#include "hud/base/paths.h"
#include "tail/files.h"

const char font_remedy[] = "unzip the whole of pokerhud's folder again, with its fonts";

static const char *const names[][WEIGHTS] = {
    {"Inter-Medium.otf", "Inter-Bold.otf"}, // ours
    {"segoeui.ttf", "segoeuib.ttf"},        // also Arabic, Hebrew, Armenian and Georgian
    {"msyh.ttc", "msyhbd.ttc"},             // simplified Chinese
    {"msjh.ttc", "msjhbd.ttc"},             // traditional Chinese
    {"YuGothM.ttc", "YuGothB.ttc"},         // Japanese
    {"malgun.ttf", "malgunbd.ttf"},         // Korean
    {"LeelawUI.ttf", "LeelaUIb.ttf"},       // Thai, Lao and Khmer
    {"Nirmala.ttf", "NirmalaB.ttf"},        // India's scripts
    {"Nirmala.ttc", "Nirmala.ttc"},         // the same, in later versions
    {"seguisym.ttf", "seguisym.ttf"},       // symbols
    {"arial.ttf", "arialbd.ttf"},
};

struct candidate {
    struct font_file file;
    char *path;
    bool tried;
    TTF_Font *ttf; // opened when a character first gets this far; NULL if it is not there
};

struct font_files {
    struct candidate candidates[WEIGHTS][COUNT_OF(names)];
    const struct font_file *best[WEIGHTS];
};

static char *path_of_font(const char *name, bool ours) {
    const char *windows = getenv("SystemRoot");
    char *folder =
        ours ? shipped_file("fonts") : path_join(windows ? windows : "C:/Windows", "Fonts");
    char *path = path_join(folder, name);
    free(folder);
    return path;
}

struct font_files *font_files_open(void) {
    struct font_files *files = allocate(1, sizeof *files);
    for (enum weight weight = 0; weight < WEIGHTS; weight++) {
        for (size_t i = 0; i < COUNT_OF(names); i++) {
            char *path = path_of_font(names[i][weight], i == 0);
            files->candidates[weight][i] = (struct candidate){{path, 0}, .path = path};
        }
        files->best[weight] = font_file_with(files, weight, 'A');
    }
    if (files->best[WEIGHT_REGULAR] && files->best[WEIGHT_BOLD])
        return files;
    font_files_close(files);
    return NULL;
}

void font_files_close(struct font_files *files) {
    for (size_t weight = 0; weight < WEIGHTS; weight++)
        for (size_t i = 0; i < COUNT_OF(names); i++) {
            TTF_CloseFont(files->candidates[weight][i].ttf);
            free(files->candidates[weight][i].path);
        }
    free(files);
}

const struct font_file *font_file_with(struct font_files *files, enum weight weight,
                                       uint32_t character) {
    for (size_t i = 0; i < COUNT_OF(names); i++) {
        struct candidate *candidate = &files->candidates[weight][i];
        if (!candidate->tried)
            candidate->ttf = TTF_OpenFont(candidate->path, 13);
        candidate->tried = true;
        if (candidate->ttf && TTF_GlyphIsProvided32(candidate->ttf, character))
            return &candidate->file;
    }
    return files->best[weight];
}
