#include "tests/support/script.h"

#include "core/hand/betting.h"
#include "core/hand/seating.h"
#include "tests/support/test.h"

enum { PLAYERS = 4, SB = 0, BB = 1, CHIP = 100 };

static const char *const names[PLAYERS] = {"sb", "bb", "co", "btn"};

struct dealer {
    struct hand hand;
    money spent[PLAYERS];
    money in_front[PLAYERS];
    money bet;
    bool acted[PLAYERS];
    bool folded[PLAYERS];
};

static money behind(const struct dealer *dealer, int player) {
    return dealer->hand.players[player].stack - dealer->spent[player];
}

// `total` is the street's total, for whatever puts chips in.
static void act(struct dealer *dealer, int player, enum action_kind kind, money total) {
    money paid = MIN(MAX(total - dealer->in_front[player], 0), behind(dealer, player));
    dealer->spent[player] += paid;
    dealer->in_front[player] += paid;
    dealer->bet = MAX(dealer->bet, dealer->in_front[player]);
    dealer->acted[player] = !is_post(kind);
    dealer->folded[player] = kind == ACTION_FOLD;
    struct action action = {.kind = kind,
                            .street = dealer->hand.last_street,
                            .player = player,
                            .amount = kind == ACTION_RAISE ? dealer->in_front[player] : paid};
    require(hand_add_action(&dealer->hand, &action, &(struct error){0}));
}

static void turn_street(struct dealer *dealer) {
    dealer->hand.last_street++;
    dealer->bet = 0;
    memset(dealer->in_front, 0, sizeof dealer->in_front);
    memset(dealer->acted, 0, sizeof dealer->acted);
}

static void follow(struct dealer *dealer, struct span step) {
    static const char *const verbs[] = {[ACTION_FOLD] = "folds",
                                        [ACTION_CHECK] = "checks",
                                        [ACTION_CALL] = "calls",
                                        [ACTION_BET] = "bets",
                                        [ACTION_RAISE] = "raises"};
    struct span name = span_take_until(&step, ' '), verb = span_take_until(&step, ' ');
    int player = 0;
    while (player < PLAYERS && !span_is(name, names[player]))
        player++;
    require(player < PLAYERS);
    money amount = 0;
    money_take(&step, &amount, NULL);
    if (span_is(verb, "has")) {
        dealer->hand.players[player].stack = amount;
        return;
    }
    enum action_kind kind = ACTION_FOLD;
    while (kind < ACTION_RAISE && !span_is(verb, verbs[kind]))
        kind++;
    require(span_is(verb, verbs[kind]));
    act(dealer, player, kind, kind == ACTION_CALL ? dealer->bet : amount);
}

static int count_in(const struct dealer *dealer, bool with_chips) {
    int count = 0;
    for (int i = 0; i < PLAYERS; i++)
        count += !dealer->folded[i] && (!with_chips || behind(dealer, i) > 0);
    return count;
}

static void play_out(struct dealer *dealer) {
    for (;; turn_street(dealer)) {
        for (int turn = 0; turn < PLAYERS && count_in(dealer, false) > 1; turn++) {
            int i = (turn + (dealer->hand.last_street == PREFLOP ? 2 : 0)) % PLAYERS;
            if (dealer->folded[i] || behind(dealer, i) == 0)
                continue;
            if (dealer->in_front[i] < dealer->bet)
                act(dealer, i, ACTION_FOLD, 0);
            else if (!dealer->acted[i] && count_in(dealer, true) > 1)
                act(dealer, i, ACTION_CHECK, 0);
        }
        if (dealer->hand.last_street == RIVER || count_in(dealer, false) == 1)
            return;
    }
}

const struct facts *play_script(const char *script) {
    return play_script_with(script, "", "");
}

const struct facts *play_script_with(const char *script, const char *button, const char *board) {
    struct dealer *dealer = keep(allocate(1, sizeof *dealer));
    struct hand *hand = &dealer->hand;
    struct error error;
    hand_init(hand);
    hand->header.big_blind = (money)10 * CHIP;
    hand->button_seat = PLAYERS;
    for (int i = 0; i < PLAYERS; i++) {
        struct player player = {
            .name = span_of(names[i]), .seat = i + 1, .stack = (money)1000 * CHIP};
        require(hand_add_player(hand, &player, &error));
    }
    act(dealer, SB, POST_SMALL_BLIND, hand->header.big_blind / 2);
    act(dealer, BB, POST_BIG_BLIND, hand->header.big_blind);

    for (struct span streets = span_of(script); streets.size;) {
        for (struct span steps = span_trim(span_take_until(&streets, '|')); steps.size;)
            follow(dealer, span_trim(span_take_until(&steps, ',')));
        if (streets.size)
            turn_street(dealer);
    }
    play_out(dealer);

    cards_read(span_of(button), &hand->players[PLAYERS - 1].hole);
    cards_read(span_of(board), &hand->boards[0]);
    struct stakes stakes;
    if (!seating_arrange(hand, &error) || !betting_validate(hand, &stakes, &error))
        give_up(text("%s: %s", script, error.message), __FILE__, __LINE__);
    int winner = PLAYERS - 1;
    while (hand->players[winner].folded)
        winner--;
    hand->players[winner].won = true;
    struct facts *facts = keep(allocate(1, sizeof *facts));
    facts_observe(facts, hand);
    keep(facts->record.data);
    return facts;
}
