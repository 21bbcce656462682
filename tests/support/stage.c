#include "tests/support/stage.h"

#include <X11/Xutil.h>
#include <X11/extensions/XTest.h>

static Display *display;

static Atom atom(const char *name) {
    return XInternAtom(display, name, False);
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

Window focused_window(void) {
    Window focus;
    int revert;
    XGetInputFocus(display, &focus, &revert);
    return focus;
}

void click(int x, int y, unsigned button) {
    XTestFakeMotionEvent(display, -1, x, y, CurrentTime);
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

static bool is_near(uint32_t rgb, uint32_t wanted, int tolerance) {
    for (int shift = 0; shift < 24; shift += 8)
        if (abs((int)(rgb >> shift & 255) - (int)(wanted >> shift & 255)) > tolerance)
            return false;
    return true;
}

bool is_felt(uint32_t rgb) {
    return rgb == FELT;
}

bool is_amber(uint32_t rgb) {
    return is_near(rgb, 0xF5B342, 40);
}

bool is_bright(uint32_t rgb) {
    return is_near(rgb, 0xFFFFFF, 100);
}

bool is_plate(uint32_t rgb) {
    return is_near(rgb, 0x14171C, 10);
}

struct rect panel_of(json_t *event, int index) {
    json_t *panel = json_at(event, text("seats.%d.panel", index));
    if (json_is_null(panel))
        return (struct rect){0};
    return (struct rect){int_at(panel, "0"), int_at(panel, "1"), int_at(panel, "2"),
                         int_at(panel, "3")};
}
