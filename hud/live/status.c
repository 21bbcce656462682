#include "hud/live/status.h"

#include <stdarg.h>
#include <stdio.h>

#include "hud/base/log.h"
#include "hud/base/say.h"
#include "hud/config/layout_files.h"
#include "tail/files.h"

void status_post(struct status *status, enum topic topic, const char *format, ...) {
    struct error notice = {0};
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(notice.message, sizeof notice.message, format, arguments);
    va_end(arguments);
    if (strcmp(notice.message, status->notices[topic].message) != 0)
        (topic_is_warning(topic) ? log_warning : say)("%s", notice.message);
    status->notices[topic] = notice;
}

void status_withdraw(struct status *status, enum topic topic) {
    status->notices[topic] = (struct error){0};
}

void status_add_folder(struct status *status, const char *path) {
    if (status->folder_count < MAX_LISTED_FOLDERS) {
        struct listed_folder *folder = &status->folders[status->folder_count];
        span_copy(span_of(path), folder->path, sizeof folder->path);
        folder->exists = file_exists(path, FILE_FOLDER);
    }
    status->folder_count++;
}

void status_list_layouts(struct status *status) {
    struct names names = {0};
    layout_names(&names);
    memset(status->layouts, 0, sizeof status->layouts);
    status->layouts_left_out = 0;
    for (size_t i = 0, used = 0; i < names.count; i++)
        if (used + strlen(names.items[i]) + 2 <= sizeof status->layouts)
            used += (size_t)sprintf(status->layouts + used, "%s/", names.items[i]);
        else
            status->layouts_left_out++;
    names_destroy(&names);
}
