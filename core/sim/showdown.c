// Side pots, rake, winners and the summary.
#include "core/equity/evaluator.h"
#include "core/sim/round.h"

enum { RAKE_PERCENT = 5, RAKE_CAP_IN_BIG_BLINDS = 10 };

static hand_value strength_of(const struct round *round, const struct contender *player) {
    card cards[MAX_CARDS] = {player->hole[0], player->hole[1]};
    memcpy(cards + 2, round->board, (size_t)round->board_count);
    return evaluate(cards, 2 + round->board_count);
}

static void write_shown(struct round *round, const struct contender *player) {
    buffer_printf(round->text, "[");
    cards_write(round->text, player->hole, 2);
    buffer_printf(round->text, "]");
}

// The least that anyone still in has invested above `floor`, or 0.
static money next_level(const struct round *round, money floor) {
    money level = 0;
    for (int i = 0; i < round->count; i++) {
        const struct contender *player = &round->players[i];
        if (!player->folded && player->invested > floor && (!level || player->invested < level))
            level = player->invested;
    }
    return level;
}

// Odd cents go to the winners nearest the button's left.
static void award(struct round *round, money amount, money level, const char *pot_name) {
    hand_value values[MAX_SEATS] = {0}, best = 0;
    for (int i = 0; i < round->count; i++)
        if (!round->players[i].folded && round->players[i].invested >= level) {
            values[i] = strength_of(round, &round->players[i]);
            best = MAX(best, values[i]);
        }
    int winners = 0;
    for (int i = 0; i < round->count; i++)
        winners += values[i] == best;

    for (int i = 0; winners > 0; i++) {
        if (values[i] != best)
            continue;
        money share = (amount + winners - 1) / winners;
        amount -= share;
        winners--;
        round->players[i].won += share;
        buffer_printf(round->text, "%s collected %s from %s\n", round->players[i].seat->name,
                      dollars(share).text, pot_name);
    }
}

// Returns the rake. A hand that ends before the flop pays none.
static money award_pots(struct round *round) {
    money rake = 0;
    money rake_cap =
        round->street == PREFLOP ? 0 : RAKE_CAP_IN_BIG_BLINDS * round->table->big_blind;
    for (money floor = 0, level; (level = next_level(round, floor)); floor = level) {
        money pot = 0;
        for (int i = 0; i < round->count; i++)
            pot += MAX(MIN(round->players[i].invested, level) - floor, 0);
        money cut = MIN(pot * RAKE_PERCENT / 100, rake_cap - rake);
        rake += cut;
        award(round, pot - cut, level,
              floor                      ? "side pot"
              : next_level(round, level) ? "main pot"
                                         : "pot");
    }
    return rake;
}

static void write_outcome(struct round *round, int index) {
    static const char *const folded[] = {"before Flop", "on the Flop", "on the Turn",
                                         "on the River"};
    const struct contender *player = &round->players[index];
    buffer_printf(round->text, "Seat %d: %s%s%s%s ", player->number, player->seat->name,
                  index == round->count - 1 ? " (button)" : "",
                  index == round->small_blind ? " (small blind)" : "",
                  index == (round->small_blind + 1) % round->count ? " (big blind)" : "");
    if (player->folded) {
        buffer_printf(round->text, "folded %s%s\n", folded[player->folded_on],
                      player->invested > round->table->ante ? "" : " (didn't bet)");
    } else if (round->remaining == 1) {
        buffer_printf(round->text, "collected (%s)\n", dollars(player->won).text);
    } else {
        buffer_printf(round->text, "showed ");
        write_shown(round, player);
        if (player->won)
            buffer_printf(round->text, " and won (%s)\n", dollars(player->won).text);
        else
            buffer_printf(round->text, " and lost\n");
    }
}

static void write_summary(struct round *round, money rake) {
    buffer_printf(round->text, "*** SUMMARY ***\nTotal pot %s | Rake %s \n",
                  dollars(round_pot(round)).text, dollars(rake).text);
    if (round->board_count) {
        buffer_printf(round->text, "Board [");
        cards_write(round->text, round->board, round->board_count);
        buffer_printf(round->text, "]\n");
    }
    for (int number = 1; number <= round->table->seat_count; number++)
        for (int i = 0; i < round->count; i++)
            if (round->players[i].number == number)
                write_outcome(round, i);
    buffer_printf(round->text, "\n\n\n");
}

void round_settle(struct round *round) {
    if (round->remaining > 1)
        buffer_printf(round->text, "*** SHOW DOWN ***\n");
    for (int i = 0; i < round->count && round->remaining > 1; i++)
        if (!round->players[i].folded) {
            buffer_printf(round->text, "%s: shows ", round->players[i].seat->name);
            write_shown(round, &round->players[i]);
            buffer_printf(round->text, "\n");
        }
    write_summary(round, award_pots(round));
    for (int i = 0; i < round->count; i++) {
        struct contender *player = &round->players[i];
        player->seat->stack += player->won;
        player->seat->net = player->won - player->invested;
    }
}
