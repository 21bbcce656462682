// The small window in which a note is written: the one time that we take the keyboard. Only Escape
// and Cancel throw the typing away; closing it in any other way saves.
#pragma once

#include "hud/home/page_window.h"
#include "hud/live/mailbox.h"

// Set `page`, as its header says, and `requests`, and zero the rest.
struct note_window {
    struct page_window page;
    struct mailbox *requests;
    struct snapshot table;
    bool of_hand; // it is a hand's tag, and `player` has the hand's id
    char player[MAX_NAME_SIZE + 1];
    struct buffer text;
    size_t caret; // in bytes
    bool edited;
    struct buffer composing; // what an input method shows at the caret, and has yet to hand over
};

// Takes a MESSAGE_NOTE.
void note_window_open(struct note_window *note, const struct message *message);
void note_window_close(struct note_window *note);

// Takes an event of its own window.
void note_window_handle(struct note_window *note, const SDL_Event *event);
