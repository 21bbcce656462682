// Window managers keep a transient above its owner, but Openbox also raises it alone, over whatever
// covers the owner, whenever it is mapped or clicked. It will not lower one, so the way back is to
// raise again, in their old order, the windows that were passed.
#include <xxhash.h>

#include "hud/desktop/x11/desktop_internal.h"

static size_t index_of(const struct window_list *window_list, Window window) {
    size_t i = 0;
    while (i < window_list->count && window_list->clients[i].window != window)
        i++;
    return i;
}

// The owner's own dialogs may stay where the window manager put them.
static bool covers(const struct client *client, Window owner) {
    return !client->is_layer && client->owner != owner;
}

// The lowest owner that has a stranger between itself and its layer, or the count.
static size_t lowest_parted_owner(const struct window_list *window_list) {
    size_t lowest = window_list->count;
    for (size_t layer = 0; layer < window_list->count; layer++) {
        const struct client *client = &window_list->clients[layer];
        size_t owner = client->is_layer ? index_of(window_list, client->owner) : window_list->count;
        for (size_t between = owner + 1; between < layer; between++)
            if (covers(&window_list->clients[between], client->owner))
                lowest = MIN(lowest, owner);
    }
    return lowest;
}

static void raise_window(const struct window_list *window_list, Window window) {
    enum { FROM_PAGER = 2 }; // a request from an application would be refused as focus stealing
    XEvent request = {.xclient = {.type = ClientMessage,
                                  .window = window,
                                  .message_type = window_list->atoms[ATOM_NET_RESTACK_WINDOW],
                                  .format = 32,
                                  .data.l = {FROM_PAGER, None, Above}}};
    XSendEvent(window_list->display, window_list->root, False,
               SubstructureRedirectMask | SubstructureNotifyMask, &request);
}

static void repair_managed(struct window_list *window_list) {
    size_t owner = lowest_parted_owner(window_list);
    uint64_t order = 0;
    for (size_t i = owner; i < window_list->count; i++)
        order = XXH3_64bits_withSeed(&window_list->clients[i].window, sizeof(Window), order);
    // A window manager that left this very order alone is not asked again.
    if (order == window_list->last_restack)
        return;
    window_list->last_restack = order;
    for (size_t i = owner + 1; i < window_list->count; i++)
        if (covers(&window_list->clients[i], window_list->clients[owner].window))
            raise_window(window_list, window_list->clients[i].window);
}

static void repair_unmanaged(const struct window_list *window_list) {
    for (size_t i = 0; i < window_list->count; i++) {
        const struct client *client = &window_list->clients[i];
        const struct client *below = i > 0 ? client - 1 : NULL;
        if (client->is_layer && !(below && (below->window == client->owner ||
                                            (below->is_layer && below->owner == client->owner))))
            XConfigureWindow(window_list->display, client->window, CWSibling | CWStackMode,
                             &(XWindowChanges){.sibling = client->owner, .stack_mode = Above});
    }
}

void stacking_repair(struct window_list *window_list) {
    if (!window_list->managed)
        repair_unmanaged(window_list);
    else if (window_list->ordered)
        repair_managed(window_list);
}
