// The top-level windows: their order, titles and positions.
#include <X11/Xatom.h>
#include <X11/Xutil.h>
#include <X11/extensions/Xfixes.h>
#include <stdlib.h>

#include "core/base/text.h"
#include "hud/desktop/listing.h"
#include "hud/desktop/x11/desktop_internal.h"

bool window_list_open(struct window_list *window_list) {
    Display *display = XOpenDisplay(NULL);
    if (!display)
        return false;
    *window_list =
        (struct window_list){.display = display, .root = DefaultRootWindow(display), .moved = true};

    char compositor[32];
    snprintf(compositor, sizeof compositor, "_NET_WM_CM_S%d", DefaultScreen(display));
    char *names[ATOMS] = {
        [ATOM_CLIENT_LIST] = "_NET_CLIENT_LIST",
        [ATOM_CLIENT_LIST_STACKING] = "_NET_CLIENT_LIST_STACKING",
        [ATOM_NET_WM_NAME] = "_NET_WM_NAME",
        [ATOM_NET_WM_STATE] = "_NET_WM_STATE",
        [ATOM_NET_WM_STATE_HIDDEN] = "_NET_WM_STATE_HIDDEN",
        [ATOM_NET_WM_STATE_SHADED] = "_NET_WM_STATE_SHADED",
        [ATOM_NET_WORKAREA] = "_NET_WORKAREA",
        [ATOM_NET_RESTACK_WINDOW] = "_NET_RESTACK_WINDOW",
        [ATOM_COMPTON_SHADOW] = "_COMPTON_SHADOW",
        [ATOM_COMPOSITOR] = compositor,
    };
    XInternAtoms(display, names, ATOMS, False, window_list->atoms);
    XSelectInput(display, window_list->root,
                 StructureNotifyMask | SubstructureNotifyMask | PropertyChangeMask);

    int first_event, first_error;
    if (XFixesQueryExtension(display, &first_event, &first_error))
        XFixesSelectSelectionInput(display, window_list->root, window_list->atoms[ATOM_COMPOSITOR],
                                   XFixesSetSelectionOwnerNotifyMask |
                                       XFixesSelectionWindowDestroyNotifyMask |
                                       XFixesSelectionClientCloseNotifyMask);
    return true;
}

void window_list_close(struct window_list *window_list) {
    XCloseDisplay(window_list->display);
    free(window_list->clients);
}

static struct client *find_client(const struct window_list *window_list, Window window) {
    for (size_t i = 0; i < window_list->count; i++)
        if (window_list->clients[i].window == window)
            return &window_list->clients[i];
    return NULL;
}

static bool read_property_event(struct window_list *window_list, const XPropertyEvent *event) {
    const Atom *atoms = window_list->atoms;
    struct client *client = find_client(window_list, event->window);
    if (client && (event->atom == atoms[ATOM_NET_WM_NAME] || event->atom == XA_WM_NAME ||
                   event->atom == XA_WM_TRANSIENT_FOR)) {
        client->stale = true;
        return true;
    }
    bool matters =
        event->atom == atoms[ATOM_CLIENT_LIST] || event->atom == atoms[ATOM_CLIENT_LIST_STACKING] ||
        event->atom == atoms[ATOM_NET_WM_STATE] || event->atom == atoms[ATOM_NET_WORKAREA];
    window_list->moved |= matters;
    return matters;
}

bool window_list_read_events(struct window_list *window_list) {
    bool due = false;
    while (XPending(window_list->display)) {
        XEvent event;
        XNextEvent(window_list->display, &event);
        window_list->moved |= event.type != PropertyNotify;
        due |= event.type != PropertyNotify || read_property_event(window_list, &event.xproperty);
    }
    return due;
}

// A property of 32-bit items, which Xlib hands over as longs; NULL if absent. Free it with XFree().
static unsigned long *read_longs(const struct window_list *window_list, Window window,
                                 enum atom property, size_t *count) {
    Atom type;
    int format = 0;
    unsigned long items = 0, left;
    unsigned char *data = NULL;
    XGetWindowProperty(window_list->display, window, window_list->atoms[property], 0, 4096, False,
                       AnyPropertyType, &type, &format, &items, &left, &data);
    *count = data && format == 32 ? items : 0;
    return (unsigned long *)(void *)data;
}

static void read_title(const struct window_list *window_list, struct client *client) {
    XTextProperty name = {0};
    bool modern = XGetTextProperty(window_list->display, client->window, &name,
                                   window_list->atoms[ATOM_NET_WM_NAME]);
    if (!modern)
        XGetWMName(window_list->display, client->window, &name);
    struct span text = {(const char *)name.value, name.value && name.format == 8 ? name.nitems : 0};

    // The old property is Latin-1 by the rules, and often UTF-8 in fact.
    struct buffer converted = {0};
    span_copy(utf8_or_windows_1252(text, &converted), client->seen.title,
              sizeof client->seen.title);
    buffer_destroy(&converted);
    XFree(name.value);
}

// picom shades a window's whole rectangle, whatever its shape, and heeds only the frame's property.
static void remove_shadow(const struct window_list *window_list, Window window) {
    Window root, parent = window, *children;
    unsigned count;
    while (parent != window_list->root && parent != None) {
        window = parent;
        if (!XQueryTree(window_list->display, window, &root, &parent, &children, &count))
            return;
        XFree(children);
    }
    long none = 0;
    XChangeProperty(window_list->display, window, window_list->atoms[ATOM_COMPTON_SHADOW],
                    XA_CARDINAL, 32, PropModeReplace, (unsigned char *)&none, 1);
}

static void refresh_client(const struct window_list *window_list, struct client *client) {
    client->stale = false;
    read_title(window_list, client);
    if (!XGetTransientForHint(window_list->display, client->window, &client->owner))
        client->owner = None;
    client->is_layer = client->owner != None && strcmp(client->seen.title, OVERLAY_TITLE) == 0;
    if (client->is_layer)
        remove_shadow(window_list, client->window);
}

// With no window manager, the root's children are the windows themselves.
static Window *read_stacking_order(struct window_list *window_list, size_t *count) {
    Window *windows = read_longs(window_list, window_list->root, ATOM_CLIENT_LIST_STACKING, count);
    window_list->ordered = windows != NULL;
    if (!windows)
        windows = read_longs(window_list, window_list->root, ATOM_CLIENT_LIST, count);
    window_list->managed = windows != NULL;
    if (window_list->managed)
        return windows;
    Window root, parent;
    unsigned children = 0;
    XQueryTree(window_list->display, window_list->root, &root, &parent, &windows, &children);
    *count = children;
    return windows;
}

static void refresh_clients(struct window_list *window_list) {
    size_t count;
    Window *windows = read_stacking_order(window_list, &count);
    struct client *clients = allocate(count, sizeof *clients);
    for (size_t i = 0; i < count; i++) {
        const struct client *known = find_client(window_list, windows[i]);
        clients[i] = known ? *known : (struct client){.window = windows[i], .stale = true};
        if (!known)
            XSelectInput(window_list->display, windows[i],
                         StructureNotifyMask | PropertyChangeMask);
        if (clients[i].stale)
            refresh_client(window_list, &clients[i]);
    }
    XFree(windows);
    free(window_list->clients);
    window_list->clients = clients;
    window_list->count = count;
}

// Some window managers keep a window mapped when it is minimised or rolled up.
static bool is_minimised(const struct window_list *window_list, Window window) {
    size_t count;
    Atom *states = read_longs(window_list, window, ATOM_NET_WM_STATE, &count);
    bool minimised = false;
    for (size_t i = 0; i < count; i++)
        minimised |= states[i] == window_list->atoms[ATOM_NET_WM_STATE_HIDDEN] ||
                     states[i] == window_list->atoms[ATOM_NET_WM_STATE_SHADED];
    XFree(states);
    return minimised;
}

static bool locate(const struct window_list *window_list, struct client *client) {
    struct desktop_window *out = &client->seen;
    XWindowAttributes attributes;
    Window child;
    if (!XGetWindowAttributes(window_list->display, client->window, &attributes) ||
        !XTranslateCoordinates(window_list->display, client->window, window_list->root, 0, 0,
                               &out->area.x, &out->area.y, &child))
        return false;
    out->id = client->window;
    out->area.width = attributes.width;
    out->area.height = attributes.height;
    out->visible = attributes.map_state == IsViewable && !is_minimised(window_list, client->window);
    return true;
}

static void read_monitors(struct window_list *window_list) {
    XWindowAttributes root = {0};
    XGetWindowAttributes(window_list->display, window_list->root, &root);
    struct rect screen = {0, 0, root.width, root.height}, work_area = screen;
    size_t count;
    unsigned long *work = read_longs(window_list, window_list->root, ATOM_NET_WORKAREA, &count);
    if (count >= 4)
        work_area = (struct rect){(int)work[0], (int)work[1], (int)work[2], (int)work[3]};
    XFree(work);
    window_list->monitors = monitors_read(window_list->display, screen, work_area);
}

// Titles may tick every second, so a change of title alone does not ask where every window is.
struct desktop_listing *window_list_list(struct window_list *window_list) {
    refresh_clients(window_list);
    if (window_list->moved)
        read_monitors(window_list);
    struct desktop_listing *listing =
        allocate(1, sizeof *listing + window_list->count * sizeof listing->windows[0]);
    listing->monitors = window_list->monitors;
    listing->translucent =
        window_list->has_alpha_visual &&
        XGetSelectionOwner(window_list->display, window_list->atoms[ATOM_COMPOSITOR]) != None;
    for (size_t i = 0; i < window_list->count; i++) {
        struct client *client = &window_list->clients[i];
        client->located = listing_takes_title(client->seen.title) &&
                          ((client->located && !window_list->moved) || locate(window_list, client));
        if (client->located)
            listing->windows[listing->count++] = client->seen;
    }
    window_list->moved = false;
    listing_sort(listing);
    return listing;
}
