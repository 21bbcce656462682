#include "hud/live/wording.h"

#include <inttypes.h>
#include <stdarg.h>
#include <stdio.h>

#include "core/query/tables.h"

struct phrase phrase_of(const char *format, ...) {
    char text[2 * sizeof(struct phrase)];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(text, sizeof text, format, arguments);
    va_end(arguments);
    struct phrase phrase;
    span_copy(span_of(text), phrase.text, sizeof phrase.text);
    return phrase;
}

const char *size_word(enum table_size size) {
    static const char *const words[TABLE_SIZES] = {"HU", "3", "4–6", "7+"};
    return words[size];
}

struct phrase scope_phrase(const struct snapshot *table, enum table_size size,
                           struct period period) {
    static const char *const formats[] = {"Cash", "Tournament", "Spin"};
    static const char *const sizes[] = {"heads-up", "3 players", "4–6 players", "7+ players"};
    static const char *const games[] = {"", " · short deck", " · Omaha"};
    const uint8_t *part = table->scope.part;
    enum breadth breadth = table->setup.layout.breadth;
    struct phrase time = period.days
                             ? phrase_of(" · %d day%s", period.days, plural((uint64_t)period.days))
                             : phrase_of("%s", period.sitting ? " · this sitting" : "");
    if (breadth == BREADTH_ROOM)
        return phrase_of("All games%s", time.text);
    return phrase_of("%s · %s%s%s%s",
                     breadth == BREADTH_ALL_FORMATS ? "All formats" : formats[part[SCOPE_FORMAT]],
                     breadth == BREADTH_TABLE ? sizes[size] : "all sizes", games[part[SCOPE_GAME]],
                     part[SCOPE_MONEY] == MONEY_PLAY ? " · play" : "", time.text);
}

struct phrase cell_title(struct stat_cell cell) {
    struct buffer split = {0};
    split_write_label(&split, cell.split);
    const char *joint = split.size ? " ·" : "";
    struct phrase title = phrase_of("%s%s%s%s", cell.stat->name, joint, buffer_string(&split),
                                    cell.split.part[SPLIT_BRACKET] ? " bb" : "");
    buffer_destroy(&split);
    return title;
}

struct phrase counts_phrase(const struct statistic *stat, struct pair pair) {
    return phrase_of("%" PRIu32 " %s %" PRIu32, pair.actions, stat->ratio ? "to" : "of",
                     pair.opportunities);
}

struct phrase certainty_phrase(const struct statistic *stat, struct figure figure) {
    struct interval interval;
    if (!stat_interval(stat, figure.pair, &interval))
        return phrase_of("%s", stat->ratio ? "A ratio has no interval or estimate"
                                           : "No opportunity yet");
    struct phrase estimate = figure.estimate < 0 ? phrase_of("no estimate yet")
                                                 : phrase_of("estimate %.1f%%", figure.estimate);
    return phrase_of("95%% interval %.1f–%.1f%%  ·  %s", interval.low, interval.high,
                     estimate.text);
}

struct phrase warning_phrase(const struct layout *layout, uint32_t hands) {
    uint32_t enough = (uint32_t)layout->warn_below;
    if (hands >= enough)
        return (struct phrase){""};
    const char *meaning = hands < enough / 10  ? "these numbers are mostly chance"
                          : hands < enough / 2 ? "VPIP and PFR are a rough guide, and the rest less"
                                               : "VPIP and PFR are settling; rarer spots are not";
    return phrase_of("Only %" PRIu32 " of %" PRIu32 " hands: %s.", hands, enough, meaning);
}

struct phrase room_notice(const struct room *room, const struct room_rules *rules) {
    if (rules->notice[0] || room->live)
        return phrase_of("%s", rules->notice);
    return phrase_of(
        "%s writes no histories while you play, so its tables get no panels. Its hands "
        "are stored for review",
        room->display_name);
}
