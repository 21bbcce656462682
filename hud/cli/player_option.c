#include "hud/cli/player_option.h"

#include <stdlib.h>

#include "hud/base/say.h"

const struct option all_option = {"all", NULL,
                                  "Sum every scope that the filters leave, within one room"};

static void say_not_found(const struct invocation *call, struct store *store, const char *name) {
    struct accounts similar;
    struct error error;
    struct buffer hint = {0};
    store_similar_names(store, span_of(name), &similar, &error);
    for (size_t i = 0; i < similar.count; i++)
        buffer_printf(&hint, "%s \"%s\" (%s)", i ? "," : "did you mean", similar.items[i].name,
                      scope_value_name(SCOPE_ROOM, (int)similar.items[i].room));
    say("no player is named \"%s\" in %s; %s%s", name, database_path(call), buffer_string(&hint),
        similar.count ? "?" : "names are exact, and `pokerhud players TEXT` searches them");
    buffer_destroy(&hint);
    free(similar.items);
}

static bool find_accounts(const struct invocation *call, struct store *store,
                          struct accounts *accounts) {
    const char *name = call->arguments.count ? call->arguments.items[0] : NULL;
    struct error error;
    if (!(name ? store_accounts_named(store, span_of(name), accounts, &error)
               : store_heroes(store, accounts, &error))) {
        say("%s", error.message);
        return false;
    }
    if (accounts->count == 0 && name)
        say_not_found(call, store, name);
    else if (accounts->count == 0)
        say("no hand in %s says whose history it is; import your own histories, or name a player",
            database_path(call));
    return accounts->count > 0;
}

bool choose_accounts(const struct invocation *call, struct store *store,
                     const struct filter *filter, struct accounts *accounts) {
    if (!find_accounts(call, store, accounts))
        return false;
    size_t kept = 0;
    for (size_t i = 0; i < accounts->count; i++)
        if (among(filter->scope[SCOPE_ROOM], accounts->items[i].room))
            accounts->items[kept++] = accounts->items[i];
    if (kept == 0)
        say("\"%s\" has no hands in that room, but has in %s", accounts->items[0].name,
            scope_value_name(SCOPE_ROOM, (int)accounts->items[0].room));
    accounts->count = kept;
    return kept > 0;
}

static bool load_player(const struct invocation *call, struct store *store,
                        const struct filter *filter, bool in_full, struct player_stats *subject) {
    *subject = (struct player_stats){0};
    struct accounts accounts;
    struct error error;
    bool chosen = choose_accounts(call, store, filter, &accounts);
    for (size_t i = 0; chosen && i < accounts.count && subject->counters.hands == 0; i++) {
        struct filter narrowed = *filter;
        if (call->arguments.count == 0)
            narrowed.scope[SCOPE_ROOM] = BIT(accounts.items[i].room);
        player_stats_destroy(subject);
        chosen = (in_full ? player_stats_load_in_full
                          : player_stats_load)(subject, store, accounts.items[i].name, &narrowed,
                                               option_value(call, &all_option), &error);
        if (!chosen)
            say("%s", error.message);
        else if (subject->counters.hands == 0)
            subject->account = accounts.items[i];
    }
    free(accounts.items);
    return chosen;
}

bool choose_player(const struct invocation *call, struct store *store, const struct filter *filter,
                   struct player_stats *subject) {
    return load_player(call, store, filter, false, subject);
}

bool choose_player_in_full(const struct invocation *call, struct store *store,
                           const struct filter *filter, struct player_stats *subject) {
    return load_player(call, store, filter, true, subject);
}

bool choose_room(const struct invocation *call, struct store *store, const struct filter *filter,
                 enum room_id *room) {
    for (*room = 0; scope_value_name(SCOPE_ROOM, (int)*room); ++*room)
        if (filter->scope[SCOPE_ROOM] == BIT(*room))
            return true;
    struct accounts accounts = {0};
    bool chosen = choose_accounts(call, store, filter, &accounts) && accounts.count == 1;
    if (chosen)
        *room = accounts.items[0].room;
    else
        say(accounts.count ? "that name plays in several rooms; choose one with --room"
                           : "for someone not seen yet, give --room");
    free(accounts.items);
    return chosen;
}
