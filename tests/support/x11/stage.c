#include "tests/support/stage.h"

#include <X11/Xatom.h>
#include <X11/Xutil.h>
#include <X11/extensions/XTest.h>
#include <X11/extensions/Xrandr.h>
#include <X11/keysym.h>
#include <xxhash.h>

static Display *display;

static Atom atom(const char *name) {
    return XInternAtom(display, name, False);
}

// The HUD's windows may go while they are being looked through.
static int ignore_error(Display *unused, XErrorEvent *event) {
    return 0;
}

static void disconnect(void *unused) {
    XCloseDisplay(display);
}

static bool is_viewable(Window window) {
    XWindowAttributes attributes;
    return XGetWindowAttributes(display, window, &attributes) && attributes.map_state == IsViewable;
}

struct process *start_compositor(void) {
    struct process *picom = process_start(
        ARGUMENTS("picom", "--config=/dev/null", "--backend=xrender", "--shadow", "--no-vsync"));
    await(XGetSelectionOwner(display, atom("_NET_WM_CM_S0")) != None);
    return picom;
}

void stage_open(enum stage_kind kind, int width, int height) {
    struct process *server =
        process_start(ARGUMENTS("Xvfb", "-displayfd", "1", "-nolisten", "tcp", "-noreset",
                                "-screen", "0", text("%dx%dx24", width, height)));
    await(strchr(read_file(server->out_path), '\n'));
    setenv("DISPLAY", text(":%ld", strtol(read_file(server->out_path), NULL, 10)), true);
    display = XOpenDisplay(NULL);
    require(display);
    XSetErrorHandler(ignore_error);
    defer(disconnect, NULL);

    if (kind != STAGE_BARE) {
        write_file("openbox-started", "");
        process_start(
            ARGUMENTS("openbox", "--sm-disable", "--startup", "sh -c 'echo up > openbox-started'"));
        await(strstr(read_file("openbox-started"), "up"));
    }
    if (kind == STAGE_COMPOSITED)
        start_compositor();
}

void stage_set_monitors(const struct rect *monitors, int count, struct rect work_area) {
    Window root = DefaultRootWindow(display);
    XRRScreenResources *screen = XRRGetScreenResources(display, root);
    for (int i = 0; i < count; i++) // the first takes the place of the server's own
        XRRSetMonitor(display, root,
                      &(XRRMonitorInfo){.name = atom(text("monitor %d", i)),
                                        .noutput = i == 0,
                                        .outputs = screen->outputs,
                                        .x = monitors[i].x,
                                        .y = monitors[i].y,
                                        .width = monitors[i].width,
                                        .height = monitors[i].height});
    XRRFreeScreenResources(screen);
    long area[] = {work_area.x, work_area.y, work_area.width, work_area.height};
    XChangeProperty(display, root, atom("_NET_WORKAREA"), XA_CARDINAL, 32, PropModeReplace,
                    (const unsigned char *)area, COUNT_OF(area));
    XSync(display, False);
}

void window_retitle(Window window, const char *title) {
    XChangeProperty(display, window, atom("_NET_WM_NAME"), atom("UTF8_STRING"), 8, PropModeReplace,
                    (const unsigned char *)title, (int)strlen(title));
    XSync(display, False);
}

Window window_open(const char *title, struct rect area, uint32_t colour) {
    Window window = XCreateSimpleWindow(display, DefaultRootWindow(display), area.x, area.y,
                                        (unsigned)area.width, (unsigned)area.height, 0, 0, colour);
    XSetWMNormalHints(
        display, window,
        &(XSizeHints){.flags = USPosition | PWinGravity, .win_gravity = StaticGravity});
    XSelectInput(display, window, ButtonPressMask);
    window_retitle(window, title);
    XMapWindow(display, window);
    await(is_viewable(window));
    return window;
}

struct rect window_area(Window window) {
    XWindowAttributes attributes;
    struct rect area;
    Window child;
    XGetWindowAttributes(display, window, &attributes);
    XTranslateCoordinates(display, window, attributes.root, 0, 0, &area.x, &area.y, &child);
    area.width = attributes.width;
    area.height = attributes.height;
    return area;
}

void window_place(Window window, struct rect area) {
    XMoveResizeWindow(display, window, area.x, area.y, (unsigned)area.width, (unsigned)area.height);
    await(rect_equals(window_area(window), area));
}

void window_activate(Window window) {
    XEvent request = {.xclient = {.type = ClientMessage,
                                  .window = window,
                                  .message_type = atom("_NET_ACTIVE_WINDOW"),
                                  .format = 32,
                                  .data.l = {2}}};
    XSendEvent(display, DefaultRootWindow(display), False,
               SubstructureRedirectMask | SubstructureNotifyMask, &request);
    await(focused_window() == window);
}

void window_minimise(Window window) {
    XIconifyWindow(display, window, DefaultScreen(display));
    await(!is_viewable(window));
}

void window_close(Window window) {
    XDestroyWindow(display, window);
    XSync(display, False);
}

static bool has_title(Window window, const char *title) {
    XTextProperty name = {0};
    bool has = XGetTextProperty(display, window, &name, atom("_NET_WM_NAME")) && name.value &&
               strcmp((const char *)name.value, title) == 0;
    XFree(name.value);
    return has;
}

// Window managers put each window in a frame, so the tree is searched, level by level.
Window window_titled(const char *title) {
    Window queue[4096] = {DefaultRootWindow(display)};
    for (size_t next = 0, count = 1; next < count; next++) {
        if (has_title(queue[next], title) && is_viewable(queue[next]))
            return queue[next];
        Window root, parent, *children = NULL;
        unsigned child_count = 0;
        XQueryTree(display, queue[next], &root, &parent, &children, &child_count);
        for (unsigned i = 0; children && i < child_count && count < COUNT_OF(queue); i++)
            queue[count++] = children[i];
        XFree(children);
    }
    return None;
}

Window await_window(const char *title) {
    Window window;
    await((window = window_titled(title)) != None);
    return window;
}

void window_withdraw(Window window) {
    XWithdrawWindow(display, window, DefaultScreen(display));
    await(!is_viewable(window));
}

static void tell(Window window, const char *what, const long data[5]) {
    XEvent event = {
        .xclient = {
            .type = ClientMessage, .window = window, .message_type = atom(what), .format = 32}};
    memcpy(event.xclient.data.l, data, sizeof event.xclient.data.l);
    XSendEvent(display, window, False, NoEventMask, &event);
    XSync(display, False);
}

void window_ask_to_close(Window window) {
    tell(window, "WM_PROTOCOLS", (long[5]){(long)atom("WM_DELETE_WINDOW")});
}

void drop_on(Window window, const char *path) {
    enum { XDND_VERSION = 5 };
    Window source = XCreateSimpleWindow(display, DefaultRootWindow(display), 0, 0, 1, 1, 0, 0, 0);
    XSetSelectionOwner(display, atom("XdndSelection"), source, CurrentTime);
    tell(window, "XdndEnter",
         (long[5]){(long)source, (long)XDND_VERSION << 24, (long)atom("text/uri-list")});
    tell(window, "XdndPosition", (long[5]){(long)source, 0, 0, 0, (long)atom("XdndActionCopy")});
    tell(window, "XdndDrop", (long[5]){(long)source});

    XEvent event;
    await(XCheckTypedEvent(display, SelectionRequest, &event));
    XSelectionRequestEvent asked = event.xselectionrequest;
    const char *list = text("file://%s\r\n", path);
    XChangeProperty(display, asked.requestor, asked.property, asked.target, 8, PropModeReplace,
                    (const unsigned char *)list, (int)strlen(list));
    event.xselection = (XSelectionEvent){.type = SelectionNotify,
                                         .requestor = asked.requestor,
                                         .selection = asked.selection,
                                         .target = asked.target,
                                         .property = asked.property};
    XSendEvent(display, asked.requestor, False, NoEventMask, &event);
    XSync(display, False);
}

Window focused_window(void) {
    Window focus;
    int revert;
    XGetInputFocus(display, &focus, &revert);
    return focus;
}

void point_at(int x, int y) {
    XTestFakeMotionEvent(display, -1, x, y, CurrentTime);
    XSync(display, False);
}

void drag(int x, int y, int right, int down) {
    enum { STEPS = 4 };
    point_at(x, y);
    XTestFakeButtonEvent(display, 1, True, CurrentTime);
    for (int step = 1; step <= STEPS; step++)
        XTestFakeMotionEvent(display, -1, x + right * step / STEPS, y + down * step / STEPS, 20);
    XTestFakeButtonEvent(display, 1, False, CurrentTime);
    XSync(display, False);
}

void type_keys(const char *keys) {
    for (; *keys; keys++) {
        KeySym symbol = *keys == '\n'     ? XK_Return
                        : *keys == '\b'   ? XK_BackSpace
                        : *keys == '\033' ? XK_Escape
                                          : (KeySym)*keys;
        XTestFakeKeyEvent(display, XKeysymToKeycode(display, symbol), True, 5);
        XTestFakeKeyEvent(display, XKeysymToKeycode(display, symbol), False, 5);
    }
    XSync(display, False);
}

void click(int x, int y, unsigned button) {
    point_at(x, y);
    XTestFakeButtonEvent(display, button, True, CurrentTime);
    XTestFakeButtonEvent(display, button, False, CurrentTime);
    XSync(display, False);
}

int clicks_received(Window window) {
    int clicks = 0;
    XSync(display, False);
    for (XEvent event; XCheckWindowEvent(display, window, ButtonPressMask, &event);)
        clicks++;
    return clicks;
}

static XImage *capture(struct rect area) {
    XImage *image = XGetImage(display, DefaultRootWindow(display), area.x, area.y,
                              (unsigned)area.width, (unsigned)area.height, AllPlanes, ZPixmap);
    require(image);
    return image;
}

uint32_t pixel_at(int x, int y) {
    XImage *image = capture((struct rect){x, y, 1, 1});
    uint32_t rgb = XGetPixel(image, 0, 0) & 0xFFFFFF;
    XDestroyImage(image);
    return rgb;
}

int count_pixels(struct rect area, bool (*test)(uint32_t rgb)) {
    XImage *image = capture(area);
    int count = 0;
    for (int y = 0; y < area.height; y++)
        for (int x = 0; x < area.width; x++)
            count += test(XGetPixel(image, x, y) & 0xFFFFFF);
    XDestroyImage(image);
    return count;
}

bool find_colour(struct rect area, uint32_t rgb, int *x, int *y) {
    XImage *image = capture(area);
    int at = 0, end = area.width * area.height;
    while (at < end && (XGetPixel(image, at % area.width, at / area.width) & 0xFFFFFF) != rgb)
        at++;
    XDestroyImage(image);
    *x = area.x + at % area.width;
    *y = area.y + at / area.width;
    return at < end;
}

uint64_t look_at(struct rect area) {
    XImage *image = capture(area);
    uint64_t hash = XXH3_64bits(image->data, (size_t)image->bytes_per_line * (size_t)area.height);
    XDestroyImage(image);
    return hash;
}
