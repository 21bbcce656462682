#include "tail/discovery.h"
#include "tests/support/test.h"

static void folders_are_discovered_in_wine_prefixes(void **state) {
    static const char *const folders[] = {
        ".wine/drive_c/users/ada/AppData/Local/PokerStars.EU/HandHistory",
        ".wine-poker/drive_c/users/ada/local settings/application data/pokerstars/handhistory",
        "Games/stars/drive_c/Program Files (x86)/PokerStars.FR/HandHistory",
        "elsewhere/drive_c/users/ada/AppData/Local/PokerStars/HandHistory",
        "Library/Application Support/PokerStarsEU/HandHistory",
        ".config/winamax/documents/accounts/Cy/history",
        ".wine/drive_c/users/ada/AppData/Roaming/winamax/documents/accounts/Cy/history",
        ".wine/drive_c/ACR Poker/handHistory",
        ".wine/drive_c/users/ada/OneDrive/Dokumente/888poker/HandHistory",
        ".wine/drive_c/users/ada/AppData/Local/Riverside Poker/data/Cy/History/Data",
        ".pokerth/log-files",
        "settings/.pokerth/log-files",
        "settings/winamax/documents/accounts/Cy/history",
        ".wine/drive_c/users/ada/AppData/Local/Betfair.UK/HandHistory",
        ".wine/drive_c/users/ada/AppData/Local/PaddyPower/TournSummary",
        ".wine/drive_c/users/ada/AppData/Local/PokerClient/Riverside/data/Cy/History/Data",
        ".wine/drive_c/Americas Cardroom/handHistory",
        ".wine/drive_c/BlackChipPoker/TournamentSummary",
        ".wine/drive_c/TruePoker/handHistory",
        ".wine/drive_c/Programs/PartyGaming/PartyPoker/HandHistory",
        ".wine/drive_c/users/ada/Ignition Casino Poker/Hand History",
        ".wine/drive_c/users/ada/Bovada.lv Poker/Hand History",
        ".wine/drive_c/users/ada/AppData/Local/Any Skin.IT/HandHistory",
        "Library/Application Support/BetfairUK/TournSummary",
        "Documents/Unibet Poker/History",
    };
    for (size_t i = 0; i < COUNT_OF(folders); i++)
        folder_create_all(folders[i]);
    folder_create_all(".wine/drive_c/users/ada/AppData/Local/Other/History");
    struct names found = {0};
    setenv("XDG_CONFIG_HOME", "settings", true);
    setenv("WINEPREFIX", "elsewhere", true);
    discover_folders(".", &found);
    setenv("WINEPREFIX", ".wine", true);
    discover_folders(".", &found);
    assert_int_equal(found.count, COUNT_OF(folders));
    for (size_t i = 0; i < COUNT_OF(folders); i++)
        assert_true(names_have(&found, keep(path_resolve(folders[i]))));
    names_destroy(&found);
}

int main(void) {
    const struct CMUnitTest tests[] = {TEST(folders_are_discovered_in_wine_prefixes)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
