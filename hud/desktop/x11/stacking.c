// Window managers keep a transient above its owner, but Openbox also raises it alone, over whatever
// covers the owner, whenever it is mapped or clicked. It will not lower one, so the way back is to
// raise again, in their old order, the windows that were passed.
#include <xxhash.h>

#include "hud/desktop/x11/x11.h"

static size_t index_of(const struct survey *survey, Window window) {
    size_t i = 0;
    while (i < survey->count && survey->clients[i].window != window)
        i++;
    return i;
}

// The owner's own dialogs may stay where the window manager put them.
static bool covers(const struct client *client, Window owner) {
    return !client->is_sheet && client->owner != owner;
}

// The lowest owner that has a stranger between itself and its sheet, or the count.
static size_t lowest_parted_owner(const struct survey *survey) {
    size_t lowest = survey->count;
    for (size_t sheet = 0; sheet < survey->count; sheet++) {
        const struct client *client = &survey->clients[sheet];
        size_t owner = client->is_sheet ? index_of(survey, client->owner) : survey->count;
        for (size_t between = owner + 1; between < sheet; between++)
            if (covers(&survey->clients[between], client->owner))
                lowest = MIN(lowest, owner);
    }
    return lowest;
}

static void raise_window(const struct survey *survey, Window window) {
    enum { FROM_PAGER = 2 }; // a request from an application would be refused as focus stealing
    XEvent request = {.xclient = {.type = ClientMessage,
                                  .window = window,
                                  .message_type = survey->atoms[ATOM_NET_RESTACK_WINDOW],
                                  .format = 32,
                                  .data.l = {FROM_PAGER, None, Above}}};
    XSendEvent(survey->display, survey->root, False,
               SubstructureRedirectMask | SubstructureNotifyMask, &request);
}

static void repair_managed(struct survey *survey) {
    size_t owner = lowest_parted_owner(survey);
    uint64_t order = 0;
    for (size_t i = owner; i < survey->count; i++)
        order = XXH3_64bits_withSeed(&survey->clients[i].window, sizeof(Window), order);
    // A window manager that left this very order alone is not asked again.
    if (order == survey->last_restack)
        return;
    survey->last_restack = order;
    for (size_t i = owner + 1; i < survey->count; i++)
        if (covers(&survey->clients[i], survey->clients[owner].window))
            raise_window(survey, survey->clients[i].window);
}

static void repair_unmanaged(const struct survey *survey) {
    for (size_t i = 0; i < survey->count; i++) {
        const struct client *client = &survey->clients[i];
        const struct client *below = i > 0 ? client - 1 : NULL;
        if (client->is_sheet && !(below && (below->window == client->owner ||
                                            (below->is_sheet && below->owner == client->owner))))
            XConfigureWindow(survey->display, client->window, CWSibling | CWStackMode,
                             &(XWindowChanges){.sibling = client->owner, .stack_mode = Above});
    }
}

void stacking_repair(struct survey *survey) {
    if (!survey->managed)
        repair_unmanaged(survey);
    else if (survey->ordered)
        repair_managed(survey);
}
