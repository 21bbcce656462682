// What the doctor says of clients' logs. None is a problem: the HUD works without them.
#include <stdlib.h>

#include "hud/cli/commands/doctor_checks.h"
#include "tail/discovery.h"
#include "tail/log_follower.h"

#define WITHOUT_IT ", so panels come only when a hand ends"

static void count_hand(void *count, const struct logged_hand *hand) {
    *(size_t *)count += hand->count > 0;
}

static void check_log(struct checkup *checkup, const struct room *room, const char *folder) {
    char *name = log_newest_in(room->log, folder), *path = name ? path_join(folder, name) : NULL;
    size_t hands = 0;
    const struct log_listener listener = {&hands, .ended = count_hand};
    struct log_reader *reader = room->log->open();
    size_t lines = path ? log_read_end(room->log, reader, path, &(int64_t){0}, &listener) : 0;
    room->log->close(reader, &listener);
    if (!path)
        report(checkup, FINDING_REMARK, "%s holds no log of %s's" WITHOUT_IT, folder,
               room->display_name);
    else if (hands)
        report(checkup, FINDING_FINE, "%s: %s's log, whose end names the players of %zu hands",
               path, room->display_name, hands);
    else if (lines)
        report(checkup, FINDING_REMARK,
               "%s: the log's lines about tables are in a form that is not known" WITHOUT_IT, path);
    else
        report(checkup, FINDING_REMARK,
               "%s: the log tells of no table yet, or is in a form that is not known" WITHOUT_IT,
               path);
    free(path);
    free(name);
}

static bool has_histories_of(const struct room *room, const struct names *histories) {
    for (size_t i = 0; i < histories->count; i++)
        if (span_has_any_case(span_of(histories->items[i]), room->log->client_folder))
            return true;
    return false;
}

void check_client_logs(struct checkup *checkup, const char *home, const struct names *histories) {
    for (enum room_id id = 0; id < room_count(); id++) {
        const struct room *room = room_get(id);
        struct names folders = {0};
        if (!room->log)
            continue;
        bool allowed =
            setup_files_rules(&checkup->setup_files, scope_value_name(SCOPE_ROOM, (int)id))
                ->client_log;
        if (allowed)
            discover_log_folders(room->log, home, histories, &folders);
        for (size_t i = 0; i < folders.count; i++)
            check_log(checkup, room, folders.items[i]);
        if (!allowed)
            report(checkup, FINDING_REMARK, "%s's log is turned off in rules.ini" WITHOUT_IT,
                   room->display_name);
        else if (folders.count == 0 && has_histories_of(room, histories))
            report(checkup, FINDING_REMARK, "%s's log was not found" WITHOUT_IT,
                   room->display_name);
        names_destroy(&folders);
    }
}
