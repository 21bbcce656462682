#include "tests/support/win32/stage.h"

#include <uv.h>

enum { WM_PAUSE_MOCK = WM_APP };

struct mock {
    const char *title;
    HWND window;
    uv_sem_t opened;
    uv_thread_t thread;
};

static LRESULT CALLBACK on_message(HWND window, UINT message, WPARAM wparam, LPARAM lparam) {
    if (message == WM_DESTROY)
        PostQuitMessage(0);
    if (message == WM_PAUSE_MOCK && ReplyMessage(0))
        WaitForSingleObject((HANDLE)lparam, INFINITE); // NOLINT(performance-no-int-to-ptr)
    return DefWindowProcA(window, message, wparam, lparam);
}

static void run_mock(void *context) {
    struct mock *mock = context;
    RegisterClassA(&(WNDCLASSA){.lpfnWndProc = on_message,
                                .hbrBackground =
                                    CreateSolidBrush(RGB(FELT >> 16, FELT >> 8 & 255, FELT & 255)),
                                .lpszClassName = "mock table"});
    mock->window = CreateWindowExA(0, "mock table", mock->title, WS_OVERLAPPEDWINDOW, 0, 0, 200,
                                   200, NULL, NULL, NULL, NULL);
    uv_sem_post(&mock->opened);
    for (MSG message; GetMessageA(&message, NULL, 0, 0) > 0;)
        DispatchMessageA(&message);
}

static void close_mock(void *context) {
    struct mock *mock = context;
    PostMessageA(mock->window, WM_CLOSE, 0, 0);
    uv_thread_join(&mock->thread);
    uv_sem_destroy(&mock->opened);
}

HWND window_open(const char *title, struct rect area) {
    struct mock *mock = keep(allocate(1, sizeof *mock));
    mock->title = title;
    require(uv_sem_init(&mock->opened, 0) == 0);
    require(uv_thread_create(&mock->thread, run_mock, mock) == 0);
    uv_sem_wait(&mock->opened);
    require(mock->window);
    defer(close_mock, mock);
    window_place(mock->window, area);
    ShowWindow(mock->window, SW_SHOW);
    SetForegroundWindow(mock->window);
    return mock->window;
}

void window_place(HWND window, struct rect area) {
    RECT frame = {area.x, area.y, area.x + area.width, area.y + area.height};
    AdjustWindowRect(&frame, WS_OVERLAPPEDWINDOW, FALSE);
    require(SetWindowPos(window, NULL, frame.left, frame.top, frame.right - frame.left,
                         frame.bottom - frame.top, SWP_NOZORDER | SWP_NOACTIVATE));
}

void window_resume(void *pause) {
    SetEvent(pause);
}

void *window_pause(HWND window) {
    HANDLE pause = CreateEventA(NULL, TRUE, FALSE, NULL);
    require(pause);
    defer(window_resume, pause);
    SendMessageA(window, WM_PAUSE_MOCK, 0, (LPARAM)pause);
    return pause;
}

HWND window_titled(const struct process *process, const char *title) {
    for (HWND window = NULL; (window = FindWindowExA(NULL, window, NULL, title));) {
        DWORD owner = 0;
        GetWindowThreadProcessId(window, &owner);
        if (owner == process->id && IsWindowVisible(window))
            return window;
    }
    return NULL;
}

HWND window_above(HWND window) {
    do
        window = GetWindow(window, GW_HWNDPREV);
    while (window && !IsWindowVisible(window));
    return window;
}

static void send_mouse(int x, int y, DWORD flags) {
    SetCursorPos(x, y);
    INPUT inputs[] = {{.type = INPUT_MOUSE, .mi.dwFlags = MOUSEEVENTF_MOVE},
                      {.type = INPUT_MOUSE, .mi.dwFlags = flags}};
    require(SendInput(COUNT_OF(inputs), inputs, sizeof inputs[0]));
}

void point_at(int x, int y) {
    send_mouse(x, y, 0);
}

void button_press(int x, int y, enum button button) {
    send_mouse(x, y, button);
}

void button_release(int x, int y, enum button button) {
    send_mouse(x, y, button == LEFT_BUTTON ? MOUSEEVENTF_LEFTUP : MOUSEEVENTF_RIGHTUP);
}

int count_pixels(struct rect area, bool (*test)(uint32_t rgb)) {
    BITMAPINFO format = {.bmiHeader = {sizeof format.bmiHeader, area.width, area.height,
                                       .biPlanes = 1, .biBitCount = 32}};
    void *bits;
    HDC screen = GetDC(NULL), copy = CreateCompatibleDC(screen);
    HBITMAP bitmap = CreateDIBSection(copy, &format, DIB_RGB_COLORS, &bits, NULL, 0);
    require(bitmap && SelectObject(copy, bitmap));
    require(
        BitBlt(copy, 0, 0, area.width, area.height, screen, area.x, area.y, SRCCOPY | CAPTUREBLT));
    GdiFlush();
    const uint32_t *pixels = bits;
    int count = 0;
    for (int i = 0; i < area.width * area.height; i++)
        count += test(pixels[i] & 0xFFFFFF);
    DeleteDC(copy);
    DeleteObject(bitmap);
    ReleaseDC(NULL, screen);
    return count;
}
