// What the session tells the player about itself, in the terminal and in the home window.
#include <inttypes.h>
#include <xxhash.h>

#include "core/base/clock.h"
#include "hud/live/session_state.h"
#include "hud/live/wording.h"
#include "hud/say.h"
#include "tail/tailer.h"

void news_of_room(struct session *session, const struct room *room) {
    if (!room || session->rooms_seen & BIT(room->id))
        return;
    session->rooms_seen |= BIT(room->id);
    const char *name = scope_value_name(SCOPE_ROOM, (int)room->id);
    struct phrase notice = room_notice(room, library_rules(session->plan->library, name));
    if (notice.text[0])
        bulletin_post(&session->bulletin, TOPIC_ROOM, "%s", notice.text);
}

void news_of_readiness(struct session *session) {
    size_t files = tailer_file_count(session->tailer);
    session->bulletin.ready = true;
    if (session->folders.count == 0)
        say("no hand history folder was found; still looking. If yours is elsewhere, name it with "
            "--watch, or drop it on the home window");
    else if (files == 0)
        say("the watched folders hold no hand histories yet; waiting for the first");
    else
        say("ready; files watched: %zu, hands added: %" PRIu64, files,
            session->bulletin.hands_added);
    for (enum room_id id = 0; files == 0 && id < room_count(); id++)
        if (room_get(id)->live)
            say("to have hands saved: %s", room_get(id)->how_to_save_hands);
}

void news_of_copies(struct session *session, bool finished) {
    enum { PAUSE_MS = 2000 };
    struct import_summary *copied = &session->ledger.copied;
    if (!finished && (steady_clock_ms() - copied->changed_ms < PAUSE_MS ||
                      session->ledger.unsaved || tailer_backlog_count(session->tailer)))
        return;
    if (import_summary_has_news(copied)) {
        struct error text;
        import_summary_tell(copied, "files that were added to the watched folders", &text);
        bulletin_post(&session->bulletin, copied->hands[FATE_IMPORTED] ? TOPIC_IMPORT : TOPIC_FILE,
                      "%s", text.message);
    }
    *copied = (struct import_summary){0};
}

void news_of_titles(struct session *session) {
    const struct title_rules *titles = session->plan->library->titles;
    uint64_t hash = XXH3_64bits(titles->items, titles->count * sizeof titles->items[0]);
    if (hash == session->titles_sent)
        return;
    session->titles_sent = hash;
    struct message *message = message_new(MESSAGE_TITLES, NULL);
    message->payload = title_rules_copy(titles);
    open_tables_send(&session->tables, message);
}

void news_send(struct session *session) {
    struct bulletin *bulletin = &session->bulletin;
    const struct library *library = session->plan->library;
    if (library->faulty)
        bulletin_post(bulletin, TOPIC_SETUP, "%s", library->fault.message);
    else
        bulletin_withdraw(bulletin, TOPIC_SETUP);
    bulletin->files = tailer_file_count(session->tailer);
    bulletin->files_to_go = tailer_backlog_count(session->tailer);
    bulletin->folder_count = 0;
    for (size_t i = 0; i < session->folders.count; i++)
        bulletin_add_folder(bulletin, session->folders.items[i]);

    uint64_t hash = XXH3_64bits(bulletin, sizeof *bulletin);
    if (hash == session->bulletin_sent)
        return;
    session->bulletin_sent = hash;
    struct message *message = message_new(MESSAGE_BULLETIN, NULL);
    message->payload = memcpy(allocate(1, sizeof *bulletin), bulletin, sizeof *bulletin);
    open_tables_send(&session->tables, message);
}
