#include "core/study/tournaments/tournament.h"

void tournament_explain(const struct tournament *tournament, struct buffer *out) {
    static const char *const of_bounties[] = {
        [BOUNTIES_STATED] = "",
        [BOUNTIES_UNSTATED] = "bounties are not in the summary, and there are no hands",
        [BOUNTIES_FROM_HANDS] = "bounties counted from the hands",
        [BOUNTIES_IN_PRIZE] = "bounties cannot be told from the prize"};
    const struct summary *result = &tournament->result;
    size_t start = out->size;
    if (result->gap && result->odd_text[0])
        buffer_printf(out, "%s: \"%s\"", result->gap, result->odd_text);
    else if (result->gap)
        buffer_add(out, span_of(result->gap));
    else if (result->advanced)
        buffer_add(out, span_of("advanced to the next day"));
    else if (result->knockout)
        buffer_add(out, span_of(of_bounties[result->bounty_account]));
    if (result->gap && result->prize)
        buffer_printf(out, "; the stated prize is %s", money_format(result->prize).text);
    if (tournament_is_presumed_spin(tournament))
        buffer_printf(out, "%staken for a spin by its 3-max table, but it may be a sit-and-go",
                      out->size > start ? "; " : "");
}

bool tournament_knows_bounties(const struct tournament *tournament) {
    const struct summary *result = &tournament->result;
    return !result->gap && result->bounty_account != BOUNTIES_IN_PRIZE &&
           (!result->knockout || result->bounty_account != BOUNTIES_UNSTATED);
}
