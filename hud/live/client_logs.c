#include "hud/live/client_logs.h"

#include <stdlib.h>

#include "tail/discovery.h"

static bool is_allowed(const struct client_logs *logs, enum room_id room) {
    const struct room_rules *rules =
        setup_files_rules(logs->tables->setup_files, scope_value_name(SCOPE_ROOM, (int)room));
    return rules->client_log && rules->panels;
}

static void on_changed(void *context, const struct logged_hand *hand) {
    struct client_logs *logs = context;
    size_t index = 0;
    while (index < logs->changed_count && logs->changed[index].window != hand->window)
        index++;
    logs->changed = array_grow(logs->changed, &logs->changed_capacity, index + 1, sizeof *hand);
    logs->changed[index] = *hand;
    logs->changed_count = MAX(logs->changed_count, index + 1);
}

static void on_caught_up(void *context) {
    struct client_logs *logs = context;
    if (logs->changed_count)
        live_counts_check(&logs->tables->write_queue->live_counts);
    for (size_t i = 0; i < logs->changed_count; i++)
        open_tables_show_logged(logs->tables, &logs->changed[i]);
    logs->changed_count = 0;
}

static struct log_follower *follower_of(const struct client_logs *logs, const char *folder) {
    struct log_follower *follower = logs->followers;
    while (follower && (follower->stopped || strcmp(follower->folder, folder) != 0))
        follower = follower->next;
    return follower;
}

static void follow(struct client_logs *logs, const struct room *room, const char *folder) {
    struct log_follower *follower =
        log_follower_new(logs->loop, room->log, folder,
                         (struct log_listener){logs, .changed = on_changed}, on_caught_up);
    follower->next = logs->followers;
    logs->followers = follower;
    status_post(
        logs->status, TOPIC_CLIENT_LOG,
        "%s's log is read too, for the names of those dealt in and nothing else. To stop that, put "
        "\"client_log = no\" under [%s] in your layouts/rooms/rules.ini",
        room->display_name, scope_value_name(SCOPE_ROOM, (int)room->id));
}

void client_logs_discover(struct client_logs *logs, const char *home,
                          const struct names *histories) {
    for (enum room_id id = 0; id < room_count(); id++) {
        const struct room *room = room_get(id);
        struct names folders = {0};
        bool allowed = room->log && is_allowed(logs, id);
        if (allowed)
            discover_log_folders(room->log, home, histories, &folders);
        for (size_t i = 0; i < folders.count; i++)
            if (!follower_of(logs, folders.items[i]))
                follow(logs, room, folders.items[i]);
        names_destroy(&folders);
        for (struct log_follower *each = logs->followers; each && !allowed; each = each->next)
            if (each->format == room->log && !each->stopped) {
                log_follower_stop(each);
                status_withdraw(logs->status, TOPIC_CLIENT_LOG);
            }
    }
}

void client_logs_poll(struct client_logs *logs) {
    for (struct log_follower *each = logs->followers; each; each = each->next)
        log_follower_poll(each);
    open_tables_drop_quiet(logs->tables);
}

void client_logs_stop(struct client_logs *logs) {
    for (struct log_follower *each = logs->followers; each; each = each->next)
        log_follower_stop(each);
}

void client_logs_destroy(struct client_logs *logs) {
    for (struct log_follower *first; (first = logs->followers); log_follower_free(first))
        logs->followers = first->next;
    free(logs->changed);
}
