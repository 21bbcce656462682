#include "core/study/search/finding.h"

#include <ctype.h>
#include <math.h>

#include "core/study/evidence.h"

// About what a search of a few thousand hands asks for.
#define CONVINCING_EVIDENCE 3.5

void finding_title(const struct finding *finding, struct buffer *out) {
    buffer_add(out, span_of(finding->cell.stat->name));
    for (const struct split_word *word = NULL;
         (word = split_next_word(&finding->cell.split, word));)
        if (word->part == SPLIT_MULTIWAY)
            buffer_printf(out, ", %s", word->values == BIT(true) ? "multiway" : "heads-up");
        else if (word->part == SPLIT_SIZE)
            buffer_printf(out, ", facing a %s bet", word->word);
        else
            buffer_printf(out, ", %c%s", tolower((unsigned char)word->title[0]), word->title + 1);
    if (finding->cards)
        buffer_printf(out, ", %s", finding->cards->name);
}

void finding_expression(const struct finding *finding, struct buffer *out) {
    buffer_printf(out, "%s(%s)", finding_is_too_often(finding) ? "took" : "passed",
                  stat_cell_name(finding->cell).text);
    if (finding->cards)
        buffer_printf(out, " and cards in \"%s\"", finding->cards->range);
}

static double percent(struct pair pair) {
    return 100.0 * pair.actions / pair.opportunities;
}

static double to_two_digits(double number) {
    double unit = pow(10, fmax(floor(log10(number)) - 1, 0));
    return round(number / unit) * unit;
}

static void add_cost(const struct finding *finding, struct buffer *out) {
    double profit = profit_in_big_blinds(&finding->profit), margin;
    if (finding->of_loss && profit_margin(&finding->profit, &margin))
        buffer_printf(out,
                      " That lost %.0f BB against folding (%.1f each time), give or take %.0f.",
                      -profit, -profit / finding->profit.actions, margin);
    else if (finding->loss > 0 && finding->difference > 0)
        buffer_printf(out, " That lost %.0f BB against folding, which could be luck.", -profit);
    else
        buffer_printf(out, " No cost is measured.");
}

// Those that make up a fifth of the loss or more.
static void add_worst_seats(const struct finding *finding, struct buffer *out) {
    static const char *const seats[NO_POSITION] = {"under the gun",      "in the middle",
                                                   "in the cutoff",      "on the button",
                                                   "in the small blind", "in the big blind"};
    int told = 0, played = 0;
    for (int seat = 0; seat < NO_POSITION; seat++)
        played += finding->by_position[seat] != 0;
    for (int seat = 0; finding->of_loss && played > 1 && seat < NO_POSITION; seat++)
        if (finding->by_position[seat] <= profit_in_big_blinds(&finding->profit) / 5)
            buffer_printf(out, "%s %.0f %s", told++ ? "," : " It lost", -finding->by_position[seat],
                          seats[seat]);
    if (told)
        buffer_add_byte(out, '.');
}

static void add_certainty(const struct finding *finding, struct buffer *out) {
    double evidence = finding_evidence(finding), odds = 1 / fmax(chance_of(evidence), 1e-7);
    buffer_printf(out, " Luck alone gives such a %s ", finding->of_loss ? "loss" : "gap");
    if (odds > 1e6)
        buffer_printf(out, "in under one spot in a million");
    else
        buffer_printf(out, "in one spot in %.0f", to_two_digits(odds));
    double growth = fmax(pow(CONVINCING_EVIDENCE / evidence, 2), 1.5);
    if (finding->kind == FINDING_SUSPECT)
        buffer_printf(out, ", so it is not yet shown: at this rate, that takes some %.0f hands",
                      to_two_digits(growth * finding->hands));
    buffer_add_byte(out, '.');
}

void finding_explain(const struct finding *finding, struct buffer *out) {
    buffer_printf(out, "%s did it %u times in %u, or %.1f%%",
                  finding->account->hero ? "You" : "They", finding->pair.actions,
                  finding->pair.opportunities, percent(finding->pair));
    if (finding->field.opportunities)
        buffer_printf(out, ", and the field does %.1f%%", percent(finding->field));
    buffer_add_byte(out, '.');
    add_cost(finding, out);
    add_worst_seats(finding, out);
    add_certainty(finding, out);
}
