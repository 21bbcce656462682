#include "tail/files.h"

#include <windows.h>

#include <shlobj.h>
#include <uv.h>

#include "tail/discovery.h"
#include "tests/support/test.h"

static void either_slash_parts_a_path(void **state) {
    assert_string_equal(path_name("C:\\Users/José\\a.txt"), "a.txt");
    assert_string_equal(keep(path_parent("C:\\Users\\a.txt")), "C:\\Users");
    assert_int_equal(folder_create_all("one\\two/three\\"), 0);
    const char *real = keep(path_resolve("ONE\\two\\three"));
    assert_contains(real, "/one/two/three");
    assert_int_equal(folder_create_all(text("%s/four", real)), 0);
}

static void a_file_being_read_can_be_written_renamed_and_deleted(void **state) {
    struct open_file file;
    write_file("a", "one");
    require(file_open(&file, "a") == 0);
    append_file("a", " two");
    struct file_info info;
    assert_int_equal(file_inspect("a", &info), 0);
    assert_int_equal(info.size, 7);
    assert_true(MoveFileA("a", "b") && DeleteFileA("b"));
    file_close(&file);
}

static void remove_folder(void *path) {
    RemoveDirectoryA(path);
}

static void folders_are_discovered_in_this_profile_alone(void **state) {
    static const char *const folders[] = {
        "Users/José/AppData/Local/PokerStars.EU/HandHistory",
        "Users/José/AppData/Roaming/winamax/documents/accounts/ada/history",
        "Users/José/OneDrive - Personal/Документы/888poker/HandHistory",
        "Program Files (x86)/PokerStars.FR/HandHistory",
        "Users/José/AppData/Roaming/pokerth/log-files",
        "ACR Poker/handHistory",
    };
    for (size_t i = 0; i < COUNT_OF(folders); i++)
        folder_create_all(folders[i]);
    folder_create_all("Users/Other/AppData/Local/PokerStars/HandHistory");
    require(_putenv("SystemDrive=.") == 0);
    struct names found = {0};
    discover_folders("Users/José", &found);
    for (size_t i = 0; i < COUNT_OF(folders); i++)
        assert_true(names_have(&found, keep(path_resolve(folders[i]))));
    for (size_t i = 0; i < found.count; i++)
        assert_null(strstr(found.items[i], "/Other/"));
    names_destroy(&found);
}

// The real Documents, as Windows will name no other; all that is made there is removed.
static void documents_is_searched_wherever_it_is(void **state) {
    wchar_t *wide;
    char documents[MAX_PATH * 3];
    require(SUCCEEDED(SHGetKnownFolderPath(&FOLDERID_Documents, KF_FLAG_CREATE, NULL, &wide)));
    WideCharToMultiByte(CP_UTF8, 0, wide, -1, documents, sizeof documents, NULL, NULL);
    CoTaskMemFree(wide);
    char *client = keep(string_format("%s/888poker-test-%d", documents, (int)uv_os_getpid()));
    char *hands = keep(path_join(client, "HandHistory"));
    defer(remove_folder, client);
    defer(remove_folder, hands);
    require(folder_create_all(hands) == 0);
    struct names found = {0};
    discover_folders("nowhere", &found);
    assert_true(names_have(&found, keep(path_resolve(hands))));
    names_destroy(&found);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        TEST(either_slash_parts_a_path),
        TEST(a_file_being_read_can_be_written_renamed_and_deleted),
        TEST(folders_are_discovered_in_this_profile_alone),
        TEST(documents_is_searched_wherever_it_is),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
