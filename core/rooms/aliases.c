#include "core/rooms/aliases.h"

#include "core/rooms/room.h"

// The "@Riverside" that a name has on a site that is no room of ours.
static struct span site_of(const struct hand *hand, struct span name) {
    bool has_site = hand->header.scope.part[SCOPE_ROOM] == ROOM_OTHER;
    return span_from(name, has_site ? MIN(span_find_last(name, "@"), name.size) : name.size);
}

static struct span without_site(const struct hand *hand, struct span name) {
    return span_first(name, name.size - site_of(hand, name).size);
}

// "Dealer", "UTG+1", "MP2" or "Big Blind [ME]".
static bool is_position(struct span name) {
    static const char *const positions[] = {
        "dealer", "small blind", "big blind", "smallblind", "bigblind", "button", "cutoff",
        "hijack", "lojack",      "utg",       "btn",        "bu",       "sb",     "bb",
        "co",     "hj",          "lj",        "mp",         "ep",
    };
    // Few names start as one of them does.
    if (name.size < 2 || !strchr("bcdehlmsu", name.data[0] | ' ') ||
        !strchr("beijmoptu", name.data[1] | ' '))
        return false;
    for (size_t i = 0; i < COUNT_OF(positions); i++) {
        if ((name.data[0] | ' ') != positions[i][0] || !span_starts_any_case(name, positions[i]))
            continue;
        struct span rest = span_from(name, strlen(positions[i]));
        span_take(&rest, "+");
        if (strchr("ume", positions[i][0]) && rest.size && is_digit(rest.data[0]))
            rest = span_from(rest, 1);
        if (rest.size == 0 || span_is(span_trim(rest), "[ME]"))
            return true;
    }
    return false;
}

static void rename_hero(struct hand *hand, struct player *hero) {
    struct span name = hand_keep_format(hand, "Hero%.*s", SPAN_ARGS(site_of(hand, hero->name)));
    for (int i = 0; i < hand->player_count; i++)
        if (span_equals(hand->players[i].name, name))
            return;
    if (name.size) {
        hero->name = name;
        hero->alias = false;
    }
}

// Someone may really be called Dealer, so it takes two such names, or no other opponent.
static void mark_positions(struct hand *hand) {
    bool named[MAX_SEATS] = {0};
    int count = 0, others = 0;
    for (int i = 0; i < hand->player_count; i++) {
        named[i] = is_position(without_site(hand, hand->players[i].name));
        count += named[i];
        others += !named[i] && i != hand->hero;
    }
    for (int i = 0; i < hand->player_count && (count >= 2 || others == 0); i++) {
        struct player *player = &hand->players[i];
        if (hand->hero == NOBODY && span_ends(without_site(hand, player->name), "[ME]"))
            hand->hero = i;
        if (named[i] && i == hand->hero)
            rename_hero(hand, player);
        player->alias |= named[i] && i != hand->hero;
    }
}

void aliases_mark(struct hand *hand) {
    const struct room *room = room_get(hand->header.scope.part[SCOPE_ROOM]);
    mark_positions(hand);
    for (int i = 0; i < hand->player_count; i++) {
        struct player *player = &hand->players[i];
        bool made_up =
            room->renames_everyone || (room->is_made_up && room->is_made_up(player->name));
        player->alias |= made_up && i != hand->hero;
    }
}
