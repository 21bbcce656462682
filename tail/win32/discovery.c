#include "tail/discovery_internal.h"

#include <windows.h>

#include <shlobj.h>
#include <stdlib.h>

#include "tail/glob.h"

// Wherever OneDrive, or the player, has moved it. NULL if there is none.
static char *documents_folder(void) {
    wchar_t *wide = NULL;
    struct buffer path = {0};
    if (SUCCEEDED(SHGetKnownFolderPath(&FOLDERID_Documents, KF_FLAG_DEFAULT, NULL, &wide))) {
        buffer_add(&path, (struct span){(const char *)wide, wcslen(wide) * sizeof *wide});
        utf16_convert(&path, ENCODING_UTF16_LE);
        buffer_string(&path);
    }
    CoTaskMemFree(wide);
    return path.data;
}

void discover_matches(const char *home, const struct folder_patterns *patterns,
                      struct names *found) {
    char *documents = documents_folder();
    const char *letter = getenv("SystemDrive");
    char *drive = path_join(letter ? letter : "C:", "");
    for (; patterns->windows; patterns++)
        for (const char *const *each = patterns->windows; *each; each++) {
            // Of all the users' folders only this player's is searched, and it may be on any drive.
            struct span pattern = span_of(*each);
            bool in_profile = span_take(&pattern, "users/*/");
            glob_folders(in_profile ? home : drive, pattern.data, found);
            if (in_profile && documents && span_take(&pattern, "*/"))
                glob_folders(documents, pattern.data, found);
        }
    free(drive);
    free(documents);
}
