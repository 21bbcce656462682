// Which of the system's fonts draws a character: Inter, or else the next best that has it.
#pragma once

#include <stdint.h>

#include "core/base/error.h"

enum weight { WEIGHT_REGULAR, WEIGHT_BOLD, WEIGHTS };

struct font_file {
    const char *path;
    int index; // of the face, in a collection
};

struct font_files;

// NULL if there is no font at all. SDL_ttf must have been started.
struct font_files *font_files_open(void);
void font_files_close(struct font_files *files);

// The best font of all, if none has the character. It lasts until the files are closed.
const struct font_file *font_file_with(struct font_files *files, enum weight weight,
                                       uint32_t character);

// What to do about having no font.
extern const char font_remedy[];
