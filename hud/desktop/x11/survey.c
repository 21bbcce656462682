// The top-level windows: their order, titles and positions.
#include <X11/Xatom.h>
#include <X11/Xutil.h>
#include <X11/extensions/Xfixes.h>
#include <stdlib.h>

#include "core/base/text.h"
#include "hud/desktop/listing.h"
#include "hud/desktop/x11/x11.h"

bool survey_open(struct survey *survey) {
    Display *display = XOpenDisplay(NULL);
    if (!display)
        return false;
    *survey =
        (struct survey){.display = display, .root = DefaultRootWindow(display), .moved = true};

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
    XInternAtoms(display, names, ATOMS, False, survey->atoms);
    XSelectInput(display, survey->root,
                 StructureNotifyMask | SubstructureNotifyMask | PropertyChangeMask);

    int first_event, first_error;
    if (XFixesQueryExtension(display, &first_event, &first_error))
        XFixesSelectSelectionInput(display, survey->root, survey->atoms[ATOM_COMPOSITOR],
                                   XFixesSetSelectionOwnerNotifyMask |
                                       XFixesSelectionWindowDestroyNotifyMask |
                                       XFixesSelectionClientCloseNotifyMask);
    return true;
}

void survey_close(struct survey *survey) {
    XCloseDisplay(survey->display);
    free(survey->clients);
}

static struct client *find_client(const struct survey *survey, Window window) {
    for (size_t i = 0; i < survey->count; i++)
        if (survey->clients[i].window == window)
            return &survey->clients[i];
    return NULL;
}

static bool read_property_event(struct survey *survey, const XPropertyEvent *event) {
    const Atom *atoms = survey->atoms;
    struct client *client = find_client(survey, event->window);
    if (client && (event->atom == atoms[ATOM_NET_WM_NAME] || event->atom == XA_WM_NAME ||
                   event->atom == XA_WM_TRANSIENT_FOR)) {
        client->stale = true;
        return true;
    }
    bool matters =
        event->atom == atoms[ATOM_CLIENT_LIST] || event->atom == atoms[ATOM_CLIENT_LIST_STACKING] ||
        event->atom == atoms[ATOM_NET_WM_STATE] || event->atom == atoms[ATOM_NET_WORKAREA];
    survey->moved |= matters;
    return matters;
}

bool survey_read_events(struct survey *survey) {
    bool due = false;
    while (XPending(survey->display)) {
        XEvent event;
        XNextEvent(survey->display, &event);
        survey->moved |= event.type != PropertyNotify;
        due |= event.type != PropertyNotify || read_property_event(survey, &event.xproperty);
    }
    return due;
}

// A property of 32-bit items, which Xlib hands over as longs; NULL if absent. Free it with XFree().
static unsigned long *read_longs(const struct survey *survey, Window window, enum atom property,
                                 size_t *count) {
    Atom type;
    int format = 0;
    unsigned long items = 0, left;
    unsigned char *data = NULL;
    XGetWindowProperty(survey->display, window, survey->atoms[property], 0, 4096, False,
                       AnyPropertyType, &type, &format, &items, &left, &data);
    *count = data && format == 32 ? items : 0;
    return (unsigned long *)(void *)data;
}

static void read_title(const struct survey *survey, struct client *client) {
    XTextProperty name = {0};
    bool modern =
        XGetTextProperty(survey->display, client->window, &name, survey->atoms[ATOM_NET_WM_NAME]);
    if (!modern)
        XGetWMName(survey->display, client->window, &name);
    struct span text = {(const char *)name.value, name.value && name.format == 8 ? name.nitems : 0};

    // The old property is Latin-1 by the rules, and often UTF-8 in fact.
    struct buffer converted = {0};
    span_copy(utf8_or_windows_1252(text, &converted), client->seen.title,
              sizeof client->seen.title);
    buffer_destroy(&converted);
    XFree(name.value);
}

// picom shades a window's whole rectangle, whatever its shape, and heeds only the frame's property.
static void remove_shadow(const struct survey *survey, Window window) {
    Window root, parent = window, *children;
    unsigned count;
    while (parent != survey->root && parent != None) {
        window = parent;
        if (!XQueryTree(survey->display, window, &root, &parent, &children, &count))
            return;
        XFree(children);
    }
    long none = 0;
    XChangeProperty(survey->display, window, survey->atoms[ATOM_COMPTON_SHADOW], XA_CARDINAL, 32,
                    PropModeReplace, (unsigned char *)&none, 1);
}

static void refresh_client(const struct survey *survey, struct client *client) {
    client->stale = false;
    read_title(survey, client);
    if (!XGetTransientForHint(survey->display, client->window, &client->owner))
        client->owner = None;
    client->is_sheet = client->owner != None && strcmp(client->seen.title, OVERLAY_TITLE) == 0;
    if (client->is_sheet)
        remove_shadow(survey, client->window);
}

// With no window manager, the root's children are the windows themselves.
static Window *read_stacking_order(struct survey *survey, size_t *count) {
    Window *windows = read_longs(survey, survey->root, ATOM_CLIENT_LIST_STACKING, count);
    survey->ordered = windows != NULL;
    if (!windows)
        windows = read_longs(survey, survey->root, ATOM_CLIENT_LIST, count);
    survey->managed = windows != NULL;
    if (survey->managed)
        return windows;
    Window root, parent;
    unsigned children = 0;
    XQueryTree(survey->display, survey->root, &root, &parent, &windows, &children);
    *count = children;
    return windows;
}

static void refresh_clients(struct survey *survey) {
    size_t count;
    Window *windows = read_stacking_order(survey, &count);
    struct client *clients = allocate(count, sizeof *clients);
    for (size_t i = 0; i < count; i++) {
        const struct client *known = find_client(survey, windows[i]);
        clients[i] = known ? *known : (struct client){.window = windows[i], .stale = true};
        if (!known)
            XSelectInput(survey->display, windows[i], StructureNotifyMask | PropertyChangeMask);
        if (clients[i].stale)
            refresh_client(survey, &clients[i]);
    }
    XFree(windows);
    free(survey->clients);
    survey->clients = clients;
    survey->count = count;
}

// Some window managers keep a window mapped when it is minimised or rolled up.
static bool is_minimised(const struct survey *survey, Window window) {
    size_t count;
    Atom *states = read_longs(survey, window, ATOM_NET_WM_STATE, &count);
    bool minimised = false;
    for (size_t i = 0; i < count; i++)
        minimised |= states[i] == survey->atoms[ATOM_NET_WM_STATE_HIDDEN] ||
                     states[i] == survey->atoms[ATOM_NET_WM_STATE_SHADED];
    XFree(states);
    return minimised;
}

static bool locate(const struct survey *survey, struct client *client) {
    struct desktop_window *out = &client->seen;
    XWindowAttributes attributes;
    Window child;
    if (!XGetWindowAttributes(survey->display, client->window, &attributes) ||
        !XTranslateCoordinates(survey->display, client->window, survey->root, 0, 0, &out->area.x,
                               &out->area.y, &child))
        return false;
    out->id = client->window;
    out->area.width = attributes.width;
    out->area.height = attributes.height;
    out->visible = attributes.map_state == IsViewable && !is_minimised(survey, client->window);
    return true;
}

static void read_monitors(struct survey *survey) {
    XWindowAttributes root = {0};
    XGetWindowAttributes(survey->display, survey->root, &root);
    struct rect screen = {0, 0, root.width, root.height}, work_area = screen;
    size_t count;
    unsigned long *work = read_longs(survey, survey->root, ATOM_NET_WORKAREA, &count);
    if (count >= 4)
        work_area = (struct rect){(int)work[0], (int)work[1], (int)work[2], (int)work[3]};
    XFree(work);
    survey->monitors = monitors_read(survey->display, screen, work_area);
}

// Titles may tick every second, so a change of title alone does not ask where every window is.
struct desktop_listing *survey_list(struct survey *survey) {
    refresh_clients(survey);
    if (survey->moved)
        read_monitors(survey);
    struct desktop_listing *listing =
        allocate(1, sizeof *listing + survey->count * sizeof listing->windows[0]);
    listing->monitors = survey->monitors;
    listing->translucent =
        survey->has_alpha_visual &&
        XGetSelectionOwner(survey->display, survey->atoms[ATOM_COMPOSITOR]) != None;
    for (size_t i = 0; i < survey->count; i++) {
        struct client *client = &survey->clients[i];
        client->located = listing_takes_title(client->seen.title) &&
                          ((client->located && !survey->moved) || locate(survey, client));
        if (client->located)
            listing->windows[listing->count++] = client->seen;
    }
    survey->moved = false;
    listing_sort(listing);
    return listing;
}
