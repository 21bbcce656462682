// Notes on players, as other programs export them: CSV, or the PokerStars client's notes file.
#pragma once

#include "core/store/notes.h"

enum { NO_ROOM = -1 };

struct note_list {
    struct note *items; // which own their text
    size_t count;
    size_t capacity;
    bool assumed_western; // it is not Unicode, and was read as Windows-1252
    size_t refused;
    struct error why; // of the first refusal
};

bool is_notes_file(struct span start_of_file);

// Reads what it can. `room` is for a CSV file with no column for it, or NO_ROOM.
void notes_file_read(const char *path, int room, struct note_list *notes);
void note_list_destroy(struct note_list *notes);

// For the two formats, which are given UTF-8.
void note_list_add(struct note_list *notes, struct note note, int line);
void note_list_refuse(struct note_list *notes, int line, const char *why);
bool is_notes_csv(struct span text);
void notes_read_csv(struct span text, int room, struct note_list *notes);
bool is_notes_xml(struct span text);
void notes_read_xml(struct span text, struct note_list *notes);
