#include "hud/config/room_rules.h"

#include "hud/config/ini.h"

#define AT(member) .offset = offsetof(struct room_rules, member)

static const struct ini_field fields[] = {
    {NULL, "panels", ini_yes_no, AT(panels)},
    {NULL, "fast_fold_panels", ini_yes_no, AT(fast_fold_panels)},
    {NULL, "numbers_only", ini_yes_no, AT(numbers_only)},
    {NULL, "three_colours", ini_yes_no, AT(three_colours)},
    {NULL, "past_cards", ini_yes_no, AT(past_cards)},
    {NULL, "player_labels", ini_yes_no, AT(player_labels)},
    {NULL, "client_log", ini_yes_no, AT(client_log)},
    {NULL, "notice", ini_text, AT(notice), .highest = sizeof NO_ROOM_RULES.notice},
    {0},
};

struct search {
    const char *room;
    struct room_rules *rules;
};

static bool read_entry(void *context, const struct ini_entry *entry, struct error *error) {
    const struct search *search = context;
    struct room_rules others;
    bool wanted = strcmp(entry->section, search->room) == 0;
    return ini_read_field(fields, wanted ? search->rules : &others, entry, error);
}

bool room_rules_load(struct room_rules *rules, const char *room, struct error *error) {
    *rules = NO_ROOM_RULES;
    return ini_read_both("layouts/rooms/rules.ini", read_entry, &(struct search){room, rules},
                         error);
}
