#include "core/study/tournaments/score.h"

// The measures at which each part earns nothing, and everything.
static const struct scale {
    const char *id;
    double most, worst, best;
} scales[SCORE_PARTS] = {
    [PART_BASE] = {"base", 30, 0, 0},
    [PART_RETURN] = {"return", 60, -50, 50},
    [PART_IN_THE_MONEY] = {"in_the_money", 40, 50, 150},
    [PART_ACCURACY] = {"accuracy", 40, 60, 100},
    [PART_LEAKS] = {"leaks", 30, 4, 0},
};

static struct score_part part_of(enum score_part_id id, bool has_data, double measure,
                                 int tournaments) {
    const struct scale *scale = &scales[id];
    double earned = MAX(0, MIN((measure - scale->worst) / (scale->best - scale->worst), 1));
    double trust =
        has_data ? (double)MIN(tournaments, TRUSTED_TOURNAMENTS) / TRUSTED_TOURNAMENTS : 0;
    return (struct score_part){scale->id,
                               scale->most,
                               has_data,
                               measure,
                               has_data ? tournaments : 0,
                               scale->most * (0.5 + trust * (earned - 0.5))};
}

// Currencies cannot be added, so each one's return weighs as much as its tournaments.
static struct score_part return_part(const struct returns_list *returns) {
    double weighted = 0, fraction;
    int tournaments = 0;
    for (size_t i = 0; i < returns->count;) {
        struct returns sum = {.unit = returns->items[i].unit};
        for (; i < returns->count && strcmp(returns->items[i].unit, sum.unit) == 0; i++) {
            sum.tournaments += returns->items[i].tournaments;
            sum.cost += returns->items[i].cost;
            sum.won += returns->items[i].won;
        }
        if (return_on_buy_in(&sum, &fraction)) {
            weighted += fraction * sum.tournaments;
            tournaments += sum.tournaments;
        }
    }
    return part_of(PART_RETURN, tournaments > 0, 100 * weighted / MAX(tournaments, 1), tournaments);
}

static struct score_part in_the_money_part(const struct returns_list *returns) {
    double expected = 0;
    int judged = 0, cashes = 0;
    for (size_t i = 0; i < returns->count; i++) {
        judged += returns->items[i].judged;
        cashes += returns->items[i].in_the_money;
        expected += returns->items[i].expected_in_the_money;
    }
    return part_of(PART_IN_THE_MONEY, judged > 0, judged ? 100 * cashes / expected : 0, judged);
}

struct score score_of(const struct returns_list *returns, const struct accuracy *accuracy,
                      const struct leaks *leaks, int played) {
    int graded = accuracy_graded(accuracy);
    const struct scale *base = &scales[PART_BASE];
    struct score score = {
        .parts = {
            [PART_BASE] =
                {.id = base->id, .most = base->most, .has_data = true, .points = base->most},
            [PART_RETURN] = return_part(returns),
            [PART_IN_THE_MONEY] = in_the_money_part(returns),
            [PART_ACCURACY] =
                part_of(PART_ACCURACY, graded >= FEWEST_GRADED,
                        100.0 * accuracy->counts[VERDICT_RIGHT] / MAX(graded, 1), played),
            [PART_LEAKS] = part_of(PART_LEAKS, leaks_any_judged(leaks), leaks_open(leaks), played),
        }};
    for (int part = 0; part < SCORE_PARTS; part++)
        score.total += score.parts[part].points;
    return score;
}

void score_explain(const struct score *score, enum score_part_id id, struct buffer *out) {
    static const char *const texts[SCORE_PARTS][2] = {
        [PART_RETURN] = {"% return on buy-in", "no known result had a cost"},
        [PART_IN_THE_MONEY] = {"% as often as the field is paid", "no result is known"},
        [PART_ACCURACY] = {"% of graded decisions right", "fewer than 50 decisions are graded"},
        [PART_LEAKS] = {" of 4 open", "no detector has enough hands"}};
    const struct score_part *part = &score->parts[id];
    if (id == PART_BASE) {
        buffer_printf(out, "everyone has it");
    } else if (!part->has_data) {
        buffer_printf(out, "no data, so at its middle: %s", texts[id][1]);
    } else {
        buffer_printf(out, "%.*f%s", id == PART_LEAKS ? 0 : 1, part->measure, texts[id][0]);
        if (part->tournaments < TRUSTED_TOURNAMENTS)
            buffer_printf(out, "; pulled toward its middle, with %d of %d tournaments",
                          part->tournaments, TRUSTED_TOURNAMENTS);
    }
}
