#include "hud/live/bulletin.h"

#include <stdarg.h>
#include <stdio.h>

#include "hud/config/layout_files.h"
#include "hud/log.h"
#include "hud/say.h"
#include "tail/files.h"

void bulletin_post(struct bulletin *bulletin, enum topic topic, const char *format, ...) {
    struct error notice = {0};
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(notice.message, sizeof notice.message, format, arguments);
    va_end(arguments);
    if (strcmp(notice.message, bulletin->notices[topic].message) != 0)
        (topic_is_warning(topic) ? log_warning : say)("%s", notice.message);
    bulletin->notices[topic] = notice;
}

void bulletin_withdraw(struct bulletin *bulletin, enum topic topic) {
    bulletin->notices[topic] = (struct error){0};
}

void bulletin_add_folder(struct bulletin *bulletin, const char *path) {
    if (bulletin->folder_count < MAX_LISTED_FOLDERS) {
        struct listed_folder *folder = &bulletin->folders[bulletin->folder_count];
        span_copy(span_of(path), folder->path, sizeof folder->path);
        folder->exists = file_exists(path, FILE_FOLDER);
    }
    bulletin->folder_count++;
}

void bulletin_list_layouts(struct bulletin *bulletin) {
    struct names names = {0};
    layout_names(&names);
    bulletin->layout_count = 0;
    for (size_t i = 0; i < names.count && bulletin->layout_count < MAX_LISTED_LAYOUTS; i++)
        if (strlen(names.items[i]) < LISTED_NAME_SIZE)
            span_copy(span_of(names.items[i]), bulletin->layouts[bulletin->layout_count++],
                      LISTED_NAME_SIZE);
    names_destroy(&names);
}
