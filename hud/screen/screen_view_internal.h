// What the screen view's files share.
#pragma once

#include "hud/home/home_window.h"
#include "hud/home/note_window.h"
#include "hud/live/view.h"
#include "hud/overlay/detached.h"
#include "hud/overlay/overlays.h"
#include "hud/overlay/seat_placing.h"

struct screen {
    struct view view;
    struct mailbox *tracker;
    struct desktop *desktop; // NULL where all panels are detached
    struct fonts *fonts;
    double scale;
    bool started_sdl; // ourselves, rather than the desktop

    struct status status;
    struct pairing pairing;
    bool hidden;

    struct overlays overlays;
    struct detached detached;
    struct mouse mouse;
    struct seat_placing placing;
    struct home_window home;
    struct note_window note;

    int64_t home_at_ms;    // when it is next to be shown; 0 if it is up to date
    int64_t arrange_at_ms; // when the clock alone next changes something; or 0
    int64_t explain_at_ms;
    int64_t track_at_ms; // the mouse, while its button is down on an overlay
};

// Takes in where the windows now are.
void screen_follow_windows(struct screen *screen);

// Brings every table HUD up to date, and has the home window follow.
void screen_arrange(struct screen *screen);

void screen_show_home(struct screen *screen);

// Passes an event to whichever of our windows it is for.
void screen_handle(struct screen *screen, const SDL_Event *event);
