// A hand's body. Screen names may hold anything, "folds" and "***" included, so a line is first
// tried as something that a seated player did, and only then as one of the dealer's.
#include "core/rooms/pokerstars/pokerstars.h"

enum section { SECTION_TABLE, SECTION_SEATS, SECTION_PLAY, SECTION_SUMMARY };

enum match { NO_MATCH, MATCHED, BROKEN };

struct reader {
    struct hand *hand;
    struct error *error;
    enum section section;
    int line;
    int odd_line;
    bool small_blind_posted;
    bool big_blind_posted;
    int hands_dealt_face_up;
    bool no_fold_seen[MAX_SEATS]; // of a player listed as playing
    bool pot_stated;
    bool cancelled;
};

static enum match matched_if(bool succeeded) {
    return succeeded ? MATCHED : BROKEN;
}

// The cards in the first brackets. A player who shows one card keeps any that were already known.
static void read_hole_cards(struct span text, struct player *player) {
    struct cards cards;
    if (span_skip_past(&text, "[") && cards_read(span_take_until(&text, ']'), &cards) &&
        cards.count > player->hole.count)
        player->hole = cards;
}

// "Seat 3: NAME ($10 in chips, $2 bounty) is sitting out"
static enum match read_seat(struct reader *reader, struct span line) {
    struct player player = {0};
    if (!span_take(&line, "Seat ") || !span_take_int(&line, &player.seat) ||
        !span_take(&line, ": "))
        return NO_MATCH;
    size_t chips = span_find_last(line, " in chips");
    if (chips == SPAN_NONE)
        return NO_MATCH;
    size_t open = span_find_last(span_first(line, chips), " (");
    struct span stack = span_from(span_first(line, chips), open == SPAN_NONE ? chips : open + 2);
    if (!money_take(&stack, &player.stack, NULL) || stack.size)
        return matched_if(
            fail_with(reader->error, "the stack in seat %d is not a number", player.seat));
    player.name = span_first(line, open);
    if (!hand_add_player(reader->hand, &player, reader->error))
        return BROKEN;
    reader->no_fold_seen[reader->hand->player_count - 1] = !span_has(span_from(line, chips), ") ");
    return MATCHED;
}

static enum match add_action(struct reader *reader, int player, enum action_kind kind, money amount,
                             struct span rest) {
    struct action action = {
        .kind = kind,
        .street = reader->hand->last_street,
        .player = player,
        .amount = amount,
        .all_in = span_starts(rest, " and is all-in") || span_starts(rest, " and has reached"),
        .line = reader->line,
    };
    return matched_if(hand_add_action(reader->hand, &action, reader->error));
}

// The regular blinds are posted first. A small blind after them is dead, and a big one is live.
static enum action_kind take_post_kind(struct reader *reader, struct span *text) {
    if (span_take(text, "the ante "))
        return POST_ANTE;
    if (span_take(text, "small blind ")) {
        bool regular = !reader->small_blind_posted && !reader->big_blind_posted;
        reader->small_blind_posted = true;
        return regular ? POST_SMALL_BLIND : POST_DEAD;
    }
    if (span_take(text, "big blind ")) {
        bool regular = !reader->big_blind_posted;
        reader->big_blind_posted = true;
        return regular ? POST_BIG_BLIND : POST_LIVE;
    }
    if (span_take(text, "dead blind ") || span_take(text, "dead small blind "))
        return POST_DEAD;
    if (!span_skip_past(text, "straddle "))
        span_skip_past(text, "blind ");
    return POST_LIVE;
}

static enum match read_post(struct reader *reader, int player, struct span text) {
    bool both_blinds = span_take(&text, "small & big blinds ");
    enum action_kind kind = both_blinds ? POST_LIVE : take_post_kind(reader, &text);
    money amount;
    if (!money_take(&text, &amount, NULL))
        return NO_MATCH;
    money dead = both_blinds ? MAX(amount - reader->hand->header.big_blind, 0) : 0;
    if (dead && add_action(reader, player, POST_DEAD, dead, span_of("")) == BROKEN)
        return BROKEN;

    // Some limit games' headers state the blinds, not the bets, and only this shows it.
    if (kind == POST_BIG_BLIND && reader->hand->fixed_limit &&
        amount / 2 == reader->hand->header.big_blind)
        reader->hand->header.big_blind = amount;
    return add_action(reader, player, kind, amount - dead, text);
}

// What follows "NAME: ".
static enum match read_action(struct reader *reader, int player, struct span text) {
    struct player *actor = &reader->hand->players[player];
    money amount = 0;
    if (span_is(text, "folds") || span_starts(text, "folds [") || span_starts(text, "folds (")) {
        read_hole_cards(text, actor);
        reader->no_fold_seen[player] = false;
        return add_action(reader, player, ACTION_FOLD, 0, text);
    }
    if (span_is(text, "checks"))
        return add_action(reader, player, ACTION_CHECK, 0, text);
    if (span_take(&text, "posts "))
        return read_post(reader, player, text);

    enum action_kind kind;
    if (span_take(&text, "calls ")) {
        kind = ACTION_CALL;
    } else if (span_take(&text, "bets ")) {
        kind = ACTION_BET;
    } else if (span_take(&text, "raises ") && span_skip_past(&text, "to ")) {
        kind = ACTION_RAISE;
    } else if (span_starts(text, "shows [")) {
        read_hole_cards(text, actor);
        return MATCHED;
    } else {
        return span_is(text, "doesn't show hand") || span_is(text, "mucks hand") ? MATCHED
                                                                                 : NO_MATCH;
    }
    if (!money_take(&text, &amount, NULL) || (text.size && !span_starts(text, " and ")))
        return NO_MATCH;
    return add_action(reader, player, kind, amount, text);
}

// What follows "NAME".
static enum match read_deed(struct reader *reader, int index, struct span text) {
    struct player *player = &reader->hand->players[index];
    money amount;
    if (span_take(&text, ": "))
        return read_action(reader, index, text);
    if (span_take(&text, " collected ")) {
        if (!money_take(&text, &amount, NULL) || !span_starts(text, " from "))
            return NO_MATCH;
        player->collected += amount;
        return MATCHED;
    }
    if (span_take(&text, " cashed out the hand for ") && money_take(&text, &amount, NULL)) {
        player->cashed_out = true;
        player->cash_out += amount;
        return MATCHED;
    }
    return NO_MATCH;
}

// One name may begin with another, so each that fits is tried until the rest makes sense.
static enum match read_player_line(struct reader *reader, struct span line) {
    for (int i = 0; i < reader->hand->player_count; i++) {
        struct span rest = line;
        struct span name = reader->hand->players[i].name;
        if (name.data[0] != line.data[0] || !span_take_span(&rest, name))
            continue;
        enum match match = read_deed(reader, i, rest);
        if (match != NO_MATCH)
            return match;
    }
    return NO_MATCH;
}

static int find_player(const struct hand *hand, struct span name) {
    for (int i = 0; i < hand->player_count; i++)
        if (span_equals(span_trim(hand->players[i].name), span_trim(name)))
            return i;
    return NOBODY;
}

static void read_board(struct hand *hand, struct span label, struct span cards_text) {
    struct cards cards;
    bool second = span_has(label, "SECOND") || span_has(label, " 2");
    if (cards_read(cards_text, &cards) && cards.count <= 5)
        hand->boards[second] = cards;
}

// What follows "*** ". A second board repeats streets that the first has already reached.
static enum match read_marker(struct reader *reader, struct span text) {
    static const char *const streets[] = {[FLOP] = "FLOP", [TURN] = "TURN", [RIVER] = "RIVER"};
    size_t length = span_find(text, " ***");
    if (length == SPAN_NONE)
        return NO_MATCH;
    struct span label = span_first(text, length);
    if (span_is(label, "SUMMARY"))
        reader->section = SECTION_SUMMARY;
    for (enum street street = FLOP; street <= RIVER; street++)
        if (span_has(label, streets[street]) && !span_has(label, "PRE-FLOP")) {
            reader->hand->last_street = MAX(reader->hand->last_street, street);
            read_board(reader->hand, label, span_from(text, length + strlen(" ***")));
        }
    return MATCHED;
}

// What follows "Dealt to ". Where everyone's cards are given, the history is nobody's own.
static enum match read_deal(struct reader *reader, struct span text) {
    size_t cards = span_find_last(text, " [");
    int player = find_player(reader->hand, span_first(text, cards));
    if (cards == SPAN_NONE || player == NOBODY)
        return NO_MATCH;
    read_hole_cards(span_from(text, cards), &reader->hand->players[player]);
    reader->hand->hero = reader->hands_dealt_face_up++ == 0 ? player : NOBODY;
    return MATCHED;
}

// What follows "Uncalled bet (".
static enum match read_uncalled_bet(struct reader *reader, struct span text) {
    money amount;
    if (!money_take(&text, &amount, NULL) || !span_take(&text, ") returned to "))
        return NO_MATCH;
    int player = find_player(reader->hand, text);
    if (player == NOBODY)
        return matched_if(fail_with(reader->error, "a bet is returned to someone with no seat"));
    reader->hand->players[player].returned += amount;
    return MATCHED;
}

static enum match read_dealer_line(struct reader *reader, struct span line) {
    if (span_take(&line, "*** "))
        return read_marker(reader, line);
    if (span_take(&line, "Dealt to "))
        return read_deal(reader, line);
    if (span_take(&line, "Uncalled bet ("))
        return read_uncalled_bet(reader, line);
    if (span_is(line, "Hand cancelled") || span_is(line, "Hand canceled")) {
        reader->cancelled = true;
        return MATCHED;
    }
    return NO_MATCH;
}

// Chat, and the many notices of comings and goings, change nothing. But a line that speaks of an
// action and was not read as one means that the hand cannot be trusted.
static bool pass_over(struct reader *reader, struct span line) {
    static const char *const verbs[] = {": folds", ": checks",  ": calls ",
                                        ": bets ", ": raises ", ": posts "};
    static const char *const notices[] = {
        " said, \"", " the table", "sitting out", "sits out",  "connected",
        "timed out", "returned",   "tournament",  " bounty",   " the button",
        " re-buys ", " ticket",    " is capped",  "run twice", "No low hand",
    };
    for (size_t i = 0; i < COUNT_OF(notices); i++)
        if (span_has(line, notices[i]))
            return true;
    for (size_t i = 0; i < COUNT_OF(verbs); i++)
        if (span_has(line, verbs[i]))
            return fail_with(reader->error,
                             "an action has no seated player, or no readable amount");
    if (!reader->odd_line)
        reader->odd_line = reader->line;
    return true;
}

// What follows "Seat 3: NAME". The body of the hand leaves out mucked cards, and what the cards of
// a player who cashed out would have won.
static bool read_summary_of(struct reader *reader, int index, struct span text) {
    struct player *player = &reader->hand->players[index];
    if (reader->no_fold_seen[index] && span_has(text, " folded "))
        return fail_with(reader->error, "the fold by %.*s is missing", SPAN_ARGS(player->name));
    if (!player->cashed_out && span_has(text, "cashed out"))
        return fail_with(reader->error, "the cash-out by %.*s is missing", SPAN_ARGS(player->name));
    read_hole_cards(text, player);
    money won = 0;
    for (money amount; player->cashed_out && span_skip_past(&text, " won (");)
        if (money_take(&text, &amount, NULL))
            won += amount;
    player->forfeited = MAX(won - player->collected, 0);
    return true;
}

static bool read_summary_line(struct reader *reader, struct span line) {
    struct hand *hand = reader->hand;
    int seat;
    if (span_take(&line, "Total pot ")) {
        reader->pot_stated = money_take(&line, &hand->stated_pot, NULL) &&
                             span_skip_past(&line, "Rake ") && money_take(&line, &hand->rake, NULL);
    } else if (span_take(&line, "Seat ") && span_take_int(&line, &seat) && span_take(&line, ": ")) {
        for (int i = 0; i < hand->player_count; i++)
            if (hand->players[i].seat == seat && span_take_span(&line, hand->players[i].name))
                return read_summary_of(reader, i, line);
    } else if (span_has(line, "Board ")) {
        struct span label = span_take_until(&line, '[');
        read_board(hand, label, line);
    }
    return true;
}

static bool read_line(struct reader *reader, struct span line) {
    if (reader->section == SECTION_TABLE) {
        if (span_starts(line, "# ")) // a converter's comment
            return true;
        reader->section = SECTION_SEATS;
        return pokerstars_read_table(line, reader->hand, reader->error);
    }
    if (reader->section == SECTION_SUMMARY)
        return read_summary_line(reader, line);

    enum match match = reader->section == SECTION_SEATS ? read_seat(reader, line) : NO_MATCH;
    if (match == NO_MATCH)
        match = read_player_line(reader, line);
    if (match == NO_MATCH)
        match = read_dealer_line(reader, line);
    if (reader->section == SECTION_SEATS && reader->hand->action_count > 0)
        reader->section = SECTION_PLAY;
    return match == NO_MATCH ? pass_over(reader, line) : match == MATCHED;
}

enum reading pokerstars_transcribe(struct span text, struct span file_name, struct hand *hand,
                                   int *odd_line, struct error *reason) {
    (void)file_name;
    enum reading reading = pokerstars_read_header(span_trim(span_take_line(&text)), hand, reason);
    if (reading != READ_OK)
        return reading;

    struct reader reader = {.hand = hand, .error = reason};
    for (reader.line = 2; text.size && !reader.cancelled; reader.line++) {
        struct span line = span_trim(span_take_line(&text));
        if (line.size && !read_line(&reader, line)) {
            reason->line = reader.line;
            return READ_REFUSED;
        }
    }
    *odd_line = reader.odd_line;

    if (reader.cancelled) {
        error_set(reason, 0, "the hand was cancelled");
        return READ_SKIPPED;
    }
    if (!reader.pot_stated) {
        error_set(reason, 0, "the hand is unfinished: it has no summary with the pot and the rake");
        return READ_REFUSED;
    }
    return READ_OK;
}
