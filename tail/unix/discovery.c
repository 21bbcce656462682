#include "tail/discovery_internal.h"

#include <stdlib.h>

#include "tail/glob.h"

// Under the home folder: Wine itself, winetricks, PlayOnLinux, Lutris, Bottles, CrossOver, Proton.
static const char *const wine_prefixes[] = {
    ".wine*",
    ".local/share/wineprefixes/*",
    ".PlayOnLinux/wineprefix/*",
    "Games/*",
    ".local/share/bottles/bottles/*",
    ".var/app/com.usebottles.bottles/data/bottles/bottles/*",
    ".cxoffice/*",
    ".local/share/Steam/steamapps/compatdata/*/pfx",
};

static void look_at_home(const char *home, const char *pattern, struct names *found) {
    const char *settings = getenv("XDG_CONFIG_HOME");
    struct span rest = span_of(pattern);
    glob_folders(home, pattern, found);
    if (settings && settings[0] && span_take(&rest, ".config/"))
        glob_folders(settings, rest.data, found);
}

void discover_matches(const char *home, const struct folder_patterns *patterns,
                      struct names *found) {
    const char *wine_prefix = getenv("WINEPREFIX");
    struct names prefixes = {0}, drives = {0};
    if (wine_prefix)
        names_add(&prefixes, string_copy(wine_prefix));
    for (size_t i = 0; i < COUNT_OF(wine_prefixes); i++)
        glob_folders(home, wine_prefixes[i], &prefixes);
    for (size_t i = 0; i < prefixes.count; i++)
        glob_folders(prefixes.items[i], "drive_c", &drives);

    for (; patterns->home; patterns++) {
        for (const char *const *pattern = patterns->home; *pattern; pattern++)
            look_at_home(home, *pattern, found);
        for (size_t i = 0; i < drives.count; i++)
            for (const char *const *pattern = patterns->windows; *pattern; pattern++)
                glob_folders(drives.items[i], *pattern, found);
    }
    names_destroy(&prefixes);
    names_destroy(&drives);
}
