// What the tracker tells the player about itself, in the terminal and in the home window.
#include <inttypes.h>
#include <xxhash.h>

#include "core/base/clock.h"
#include "hud/base/say.h"
#include "hud/live/tracker_internal.h"
#include "hud/live/wording.h"
#include "tail/tailer.h"

void notices_of_room(struct tracker *tracker, const struct room *room) {
    if (!room || tracker->rooms_seen & BIT(room->id))
        return;
    tracker->rooms_seen |= BIT(room->id);
    const char *name = scope_value_name(SCOPE_ROOM, (int)room->id);
    struct phrase notice = room_notice(room, setup_files_rules(tracker->plan->setup_files, name));
    if (notice.text[0])
        status_post(&tracker->status, TOPIC_ROOM, "%s", notice.text);
}

void notices_of_readiness(struct tracker *tracker) {
    size_t files = tailer_file_count(tracker->tailer);
    tracker->status.ready = true;
    if (tracker->folders.count == 0)
        say("no hand history folder was found; still looking. If yours is elsewhere, name it with "
            "--watch, or drop it on the home window");
    else if (files == 0)
        say("the watched folders hold no hand histories yet; waiting for the first");
    else
        say("ready; files watched: %zu, hands added: %" PRIu64, files, tracker->status.hands_added);
    for (enum room_id id = 0; files == 0 && id < room_count(); id++)
        if (room_get(id)->live)
            say("to have hands saved: %s", room_get(id)->how_to_save_hands);
}

void notices_of_copies(struct tracker *tracker, bool finished) {
    enum { PAUSE_MS = 2000 };
    struct import_summary *copied = &tracker->write_queue.copied;
    if (!finished && (steady_clock_ms() - copied->changed_ms < PAUSE_MS ||
                      tracker->write_queue.unsaved || tailer_backlog_count(tracker->tailer)))
        return;
    if (import_summary_has_news(copied)) {
        struct error text;
        import_summary_tell(copied, "files that were added to the watched folders", &text);
        status_post(&tracker->status, copied->hands[RESULT_IMPORTED] ? TOPIC_IMPORT : TOPIC_FILE,
                    "%s", text.message);
    }
    *copied = (struct import_summary){0};
}

void notices_of_titles(struct tracker *tracker) {
    const struct title_rules *titles = tracker->plan->setup_files->titles;
    uint64_t hash = XXH3_64bits(titles->items, titles->count * sizeof titles->items[0]);
    if (hash == tracker->titles_sent)
        return;
    tracker->titles_sent = hash;
    struct message *message = message_new(MESSAGE_TITLES, NULL);
    message->payload = title_rules_copy(titles);
    open_tables_send(&tracker->tables, message);
}

void notices_send(struct tracker *tracker) {
    struct status *status = &tracker->status;
    const struct setup_files *setup_files = tracker->plan->setup_files;
    if (setup_files->faulty)
        status_post(status, TOPIC_SETUP, "%s", setup_files->fault.message);
    else
        status_withdraw(status, TOPIC_SETUP);
    status->files = tailer_file_count(tracker->tailer);
    status->files_to_go = tailer_backlog_count(tracker->tailer);
    status->folder_count = 0;
    for (size_t i = 0; i < tracker->folders.count; i++)
        status_add_folder(status, tracker->folders.items[i]);

    uint64_t hash = XXH3_64bits(status, sizeof *status);
    if (hash == tracker->status_sent)
        return;
    tracker->status_sent = hash;
    struct message *message = message_new(MESSAGE_STATUS, NULL);
    message->payload = memcpy(allocate(1, sizeof *status), status, sizeof *status);
    open_tables_send(&tracker->tables, message);
}
