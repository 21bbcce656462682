// When to look at the windows: at once when a hook reports a change, and on a timer for the changes
// that none does. The hooks are out of context, so nothing of ours enters another process.
#include <SDL.h>
#include <stdlib.h>

#include "hud/desktop/listing.h"
#include "hud/desktop/win32/desktop_internal.h"

enum { POLL_WITH_TABLES_MS = 100, POLL_WITHOUT_MS = 500, POLL_TIMER = 1, WM_LOOK = WM_APP };

static const DWORD hooked_ranges[][2] = {
    {EVENT_SYSTEM_FOREGROUND, EVENT_SYSTEM_FOREGROUND},
    {EVENT_SYSTEM_MINIMIZESTART, EVENT_SYSTEM_MINIMIZEEND},
    {EVENT_OBJECT_DESTROY, EVENT_OBJECT_REORDER}, // with show and hide
    {EVENT_OBJECT_LOCATIONCHANGE, EVENT_OBJECT_NAMECHANGE},
    {EVENT_OBJECT_CLOAKED, EVENT_OBJECT_UNCLOAKED},
};

struct desktop {
    struct desktop_listener listener;
    HWND mailbox; // a message-only window
    HWINEVENTHOOK hooks[COUNT_OF(hooked_ranges)];
    bool look_posted;
    bool looking;
    struct desktop_listing *listing; // the latest
    bool listing_taken;
};

// A hook is given no context, so it finds the desktop by a class name that only this process has.
struct class_name {
    wchar_t text[40];
};

static struct class_name mailbox_class(void) {
    struct class_name name;
    swprintf(name.text, COUNT_OF(name.text), L"pokerhud desktop %lu", GetCurrentProcessId());
    return name;
}

static struct desktop *desktop_of(HWND mailbox) {
    return pointer_in(GetWindowLongPtrW(mailbox, GWLP_USERDATA));
}

void desktop_catch_up(struct desktop *desktop) {
    if (desktop->looking) // SetWindowPos() lets messages in
        return;
    desktop->looking = true;
    struct desktop_listing *listing = window_list_list();
    bool has_tables = layers_restack(listing);
    if (!listing_equals(desktop->listing, listing)) {
        desktop->listing_taken = false;
        desktop->listener.changed(desktop->listener.context);
    }
    free(desktop->listing);
    desktop->listing = listing;
    SetTimer(desktop->mailbox, POLL_TIMER, has_tables ? POLL_WITH_TABLES_MS : POLL_WITHOUT_MS,
             NULL);
    desktop->looking = false;
}

static LRESULT CALLBACK on_message(HWND mailbox, UINT message, WPARAM wparam, LPARAM lparam) {
    if (message != WM_LOOK && message != WM_TIMER)
        return DefWindowProcW(mailbox, message, wparam, lparam);
    desktop_of(mailbox)->look_posted = false;
    desktop_catch_up(desktop_of(mailbox));
    return 0;
}

static bool matters(const struct desktop_listing *listing, DWORD event, HWND window) {
    for (size_t i = 0; i < listing->count; i++)
        if (listing->windows[i].id == id_of(window))
            return true;
    if (event == EVENT_OBJECT_LOCATIONCHANGE)
        return false;
    return window == GetDesktopWindow() || GetAncestor(window, GA_PARENT) == GetDesktopWindow();
}

static struct desktop *our_desktop(void) {
    return desktop_of(FindWindowExW(HWND_MESSAGE, NULL, mailbox_class().text, NULL));
}

static void post_look(struct desktop *desktop) {
    desktop->look_posted = PostMessageW(desktop->mailbox, WM_LOOK, 0, 0);
}

void desktop_look_soon(void) {
    struct desktop *desktop = our_desktop();
    if (desktop && !desktop->look_posted)
        post_look(desktop);
}

// Events come in bursts, and one look serves a whole burst.
static void CALLBACK on_event(HWINEVENTHOOK hook, DWORD event, HWND window, LONG object, LONG child,
                              DWORD thread, DWORD time) {
    (void)hook, (void)thread, (void)time;
    bool of_window = object == OBJID_WINDOW || event == EVENT_OBJECT_REORDER;
    if (!window || !of_window || child != CHILDID_SELF)
        return;
    struct desktop *desktop = our_desktop();
    if (desktop && !desktop->look_posted && matters(desktop->listing, event, window))
        post_look(desktop);
}

struct desktop *desktop_open(const struct desktop_listener *listener, struct error *error) {
    if (!start_sdl_for_layers(error))
        return NULL;
    struct class_name name = mailbox_class();
    HINSTANCE program = GetModuleHandleW(NULL);
    RegisterClassW(
        &(WNDCLASSW){.lpfnWndProc = on_message, .hInstance = program, .lpszClassName = name.text});
    HWND mailbox =
        CreateWindowExW(0, name.text, L"", 0, 0, 0, 0, 0, HWND_MESSAGE, NULL, program, NULL);
    if (!mailbox) {
        error_set(error, 0, "windows cannot be followed (Windows error %lu)", GetLastError());
        SDL_Quit();
        return NULL;
    }

    struct desktop *desktop = allocate(1, sizeof *desktop);
    *desktop = (struct desktop){*listener, .mailbox = mailbox};
    SetWindowLongPtrW(mailbox, GWLP_USERDATA, (LONG_PTR)desktop);
    desktop_catch_up(desktop);
    for (size_t i = 0; i < COUNT_OF(hooked_ranges); i++)
        desktop->hooks[i] =
            SetWinEventHook(hooked_ranges[i][0], hooked_ranges[i][1], NULL, on_event, 0, 0,
                            WINEVENT_OUTOFCONTEXT | WINEVENT_SKIPOWNPROCESS);
    return desktop;
}

void desktop_close(struct desktop *desktop) {
    for (size_t i = 0; i < COUNT_OF(desktop->hooks); i++)
        UnhookWinEvent(desktop->hooks[i]);
    DestroyWindow(desktop->mailbox);
    SDL_Quit();
    free(desktop->listing);
    free(desktop);
}

struct desktop_listing *desktop_take_listing(struct desktop *desktop) {
    bool taken = desktop->listing_taken;
    desktop->listing_taken = true;
    return taken ? NULL : listing_copy(desktop->listing);
}

double desktop_scale(void) {
    return (double)GetDpiForSystem() / USER_DEFAULT_SCREEN_DPI;
}
