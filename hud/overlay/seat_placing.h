// "Place seats": the player clicks each seat of a real table. An invisible layer takes the clicks,
// so that none of them reaches the poker client.
#pragma once

#include <SDL.h>

#include "hud/live/mailbox.h"
#include "hud/overlay/floating_window.h"
#include "hud/overlay/table_overlay.h"

// Set the first three, and zero the rest.
struct seat_placing {
    struct fonts *fonts;
    struct mailbox *requests;
    double scale;

    uint64_t window; // the table's; 0 unless its seats are being placed
    struct rect area;
    struct snapshot table;
    int first_place; // of the seat that is asked for first
    int64_t give_up_ms;
    struct layer *layer;
    struct floating_window prompt;
    int count;
    SDL_Point clicks[MAX_SEATS]; // on the screen
    struct floating_window marks[MAX_SEATS];
};

void seat_placing_begin(struct seat_placing *placing, const struct table_overlay *overlay);

// Keeps nothing of what was clicked.
void seat_placing_end(struct seat_placing *placing);

// Takes an event if it is for one of its own windows, and says whether it was.
bool seat_placing_handle(struct seat_placing *placing, const SDL_Event *event);
