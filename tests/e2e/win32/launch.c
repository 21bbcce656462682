// The program as Windows starts it: from a shell, and by a double click.
#include <windows.h>

#include <shellapi.h>

#include "hud/app/browser.h"
#include "hud/desktop/desktop.h"
#include "tail/files.h"
#include "tests/support/hands.h"
#include "tests/support/win32/stage.h"

#define LOG ".local/share/pokerhud/messages.txt"

static void names_beyond_ascii_survive_arguments_files_and_output(void **state) {
    require(SetEnvironmentVariableW(L"LOCALAPPDATA", L"José\\Данные"));
    write_file("Раздачи/桌.txt", replaced(plain_hand, "Ada", "Андрей🂡"));
    assert_int_equal(pokerhud("import", ".\\Раздачи\\桌.txt").status, 0);
    assert_true(GetFileAttributesW(L"José\\Данные\\pokerhud\\pokerhud.db") !=
                INVALID_FILE_ATTRIBUTES);
    assert_int_equal(hands_of("Андрей🂡"), 1);
    const char *players = pokerhud("players").out;
    assert_contains(players, "Андрей🂡");
    assert_null(strchr(players, '\r'));
    assert_int_equal(pokerhud("--db=новая\\папка\\база.db", "import", "Раздачи").status, 0);
    assert_true(GetFileAttributesW(L"новая\\папка\\база.db") != INVALID_FILE_ATTRIBUTES);
}

static void forget_page_handler(void *unused) {
    RegDeleteTreeA(HKEY_CLASSES_ROOT, "pokerhud.test");
    RegDeleteTreeA(HKEY_CLASSES_ROOT, ".pokerhudtest");
}

// The page gets an ending of the test's own, so that no real browser is started or displaced.
static void a_page_opens_from_a_folder_named_beyond_ascii(void **state) {
    const char *command = text("\"%s\" import \"%%1\" --db=opened.db", POKERHUD);
    require(RegSetValueA(HKEY_CLASSES_ROOT, ".pokerhudtest", REG_SZ, "pokerhud.test", 0) == 0);
    require(RegSetValueA(HKEY_CLASSES_ROOT, "pokerhud.test\\shell\\open\\command", REG_SZ, command,
                         0) == 0);
    defer(forget_page_handler, NULL);
    write_file("José 桌/review.pokerhudtest", plain_hand);
    require(browser_open_file("José 桌/review.pokerhudtest", &(struct error){0}));
    await(file_exists("opened.db", FILE_REGULAR) &&
          pokerhud("stats", "Ada", "--db=opened.db").status == 0);
    await(!file_exists("opened.db-wal", FILE_REGULAR));
}

static void close_handle(void *handle) {
    CloseHandle(handle);
}

// Until it is closed, listings and notifications may show the file's old size.
static void a_history_that_its_client_keeps_open_is_followed(void **state) {
    struct sim_table *table = new_table("Mizar", SEATS, 1);
    folder_create_all("hands");
    HANDLE file = CreateFileA("hands/a", GENERIC_WRITE, FILE_SHARE_READ, NULL, CREATE_NEW, 0, NULL);
    require(file != INVALID_HANDLE_VALUE);
    defer(close_handle, file);
    start_hud("--watch=hands", "--headless");
    for (int number = 1; number <= 3; number++) {
        const char *hand = next_hands(table, 1);
        DWORD written;
        require(WriteFile(file, hand, (DWORD)strlen(hand), &written, NULL));
        assert_int_equal(int_at(await_hand(number), "seats.0.hands"), number);
    }
}

static void end_process(void *handle) {
    TerminateProcess(handle, 1);
    WaitForSingleObject(handle, INFINITE);
    CloseHandle(handle);
}

// As Explorer does: no arguments and no streams, and a console of its own.
static struct process double_click(HANDLE *handle) {
    PROCESS_INFORMATION created;
    require(CreateProcessA(POKERHUD, NULL, NULL, NULL, FALSE, CREATE_NEW_CONSOLE, NULL, NULL,
                           &(STARTUPINFOA){.cb = sizeof(STARTUPINFOA)}, &created));
    CloseHandle(created.hThread);
    defer(end_process, *handle = created.hProcess);
    return (struct process){.id = created.dwProcessId};
}

static DWORD close_and_wait(HWND window, HANDLE handle) {
    DWORD status;
    PostMessageA(window, WM_CLOSE, 0, 0);
    await(GetExitCodeProcess(handle, &status) && status != STILL_ACTIVE);
    return status;
}

static void a_double_click_opens_the_home_window_and_keeps_no_console(void **state) {
    write_file("AppData/Local/PokerStars.ES/HandHistory/José/a.txt", plain_hand);
    HANDLE handle;
    struct process hud = double_click(&handle);
    await(window_titled(&hud, OWN_TITLE) && strstr(read_file(LOG), "ready;"));
    assert_contains(read_file(LOG), "PokerStars.ES/HandHistory");
    FreeConsole(); // or attaching would fail for that reason
    assert_false(AttachConsole((DWORD)hud.id));
    assert_int_equal(GetLastError(), ERROR_INVALID_HANDLE);
    assert_int_equal(close_and_wait(window_titled(&hud, OWN_TITLE), handle), 0);
    assert_int_equal(hands_of("Ada"), 1);
}

static void a_double_click_that_fails_says_why_in_a_window(void **state) {
    write_file(".config/pokerhud/config.ini", "nonsense\n");
    HANDLE handle;
    struct process hud = double_click(&handle);
    HWND alert;
    await((alert = window_titled(&hud, "pokerhud has stopped")));
    struct buffer words = {0};
    for (HWND part = NULL; (part = FindWindowExA(alert, part, NULL, NULL));)
        words.size +=
            (size_t)SendMessageA(part, WM_GETTEXT, 2000, (LPARAM)buffer_reserve(&words, 2000));
    buffer_string(&words);
    assert_contains(keep(words.data), "config.ini:1: expected");
    assert_int_equal(close_and_wait(alert, handle), 1);
}

static void the_program_has_an_icon_and_its_version(void **state) {
    char information[4096];
    void *version;
    UINT size;
    require(GetFileVersionInfoA(POKERHUD, 0, sizeof information, information));
    require(
        VerQueryValueA(information, "\\StringFileInfo\\040904B0\\ProductVersion", &version, &size));
    assert_string_equal(pokerhud("--version").out, text("pokerhud %s\n", (char *)version));
    assert_int_equal(ExtractIconExA(POKERHUD, -1, NULL, NULL, 0), 1);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        TEST(a_page_opens_from_a_folder_named_beyond_ascii),
        TEST(names_beyond_ascii_survive_arguments_files_and_output),
        TEST(a_history_that_its_client_keeps_open_is_followed),
        TEST(a_double_click_that_fails_says_why_in_a_window),
        TEST(the_program_has_an_icon_and_its_version),
        TEST(a_double_click_opens_the_home_window_and_keeps_no_console),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
