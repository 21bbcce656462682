// A heading, every finisher with their prize, and then a few sentences about the player's own play.
#include "core/base/text.h"
#include "core/rooms/pokerstars/pokerstars.h"
#include "core/rooms/summary_draft.h"
#include "core/rooms/summary_headings.h"

struct finisher {
    int place;
    struct span name;
    int entry;
    struct span award;
};

struct findings {
    struct draft *draft;
    money stake; // the buy-in's first part
    money pool;
    struct span standings;
    bool purchases_stated;
    bool still_in;
    money credited;
    struct span credit_line;
};

// "  2: Ada [3] (Iran (Islamic Republic)), $20.50 (18.2%)"
static bool read_finisher(struct span line, struct finisher *finisher) {
    *finisher = (struct finisher){.entry = 1};
    line = span_trim(line);
    if (!span_take_int(&line, &finisher->place) || !span_take(&line, ": "))
        return false;
    size_t end = span_find_last(line, "),");
    if (end == SPAN_NONE)
        return false;
    finisher->award = span_trim(span_from(line, end + strlen("),")));
    for (int depth = 1; end > 0 && depth > 0;) {
        end--;
        depth += (line.data[end] == ')') - (line.data[end] == '(');
    }
    finisher->name = span_trim(span_first(line, end));
    size_t bracket = span_find_last(finisher->name, " [");
    struct span rest = span_from(finisher->name, bracket == SPAN_NONE ? 0 : bracket);
    if (span_take(&rest, " [") && span_take_int(&rest, &finisher->entry) && span_is(rest, "]"))
        finisher->name.size = bracket;
    return true;
}

static bool still_playing(const struct finisher *finisher) {
    return span_is(finisher->award, "still playing");
}

// The player's own line is the one with their name, or else the one at their place.
static struct finisher read_standings(struct findings *found) {
    const struct map *heroes = found->draft->heroes;
    struct summary *summary = &found->draft->summary;
    struct finisher own = {0}, finisher;
    bool named = false;
    for (struct span rest = found->standings; rest.size;) {
        if (!read_finisher(span_take_line(&rest), &finisher))
            continue;
        summary->entrants = MAX(summary->entrants, finisher.place);
        if (finisher.award.size && !still_playing(&finisher))
            summary->places_paid = MAX(summary->places_paid, finisher.place);
        bool is_hero = heroes && map_find(heroes, finisher.name);
        bool at_place = finisher.place == summary->place;
        if (summary->place ? at_place && (is_hero || !own.place) : is_hero && !named)
            own = finisher;
        named |= is_hero;
    }
    return own;
}

// A buy-in may be written with its bounty inside, and then the pool falls well short of the stakes.
static bool hides_a_bounty(const struct findings *found) {
    const struct summary *summary = &found->draft->summary;
    return summary->entrants > SPIN_PLAYERS && !summary->satellite && found->pool > 0 &&
           (double)found->pool < 0.9 * (double)found->stake * summary->entrants;
}

static void finish(struct findings *found) {
    struct draft *draft = found->draft;
    struct summary *summary = &draft->summary;
    summary->spin = pool_is_of_a_spin(summary, found->pool);
    summary->knockout |= hides_a_bounty(found);
    struct finisher own = read_standings(found);
    if (own.place && !still_playing(&own)) {
        summary->place = own.place;
        bool seat = span_has(own.award, "qualified for");
        draft_add_award(draft, seat ? span_of("Seat in the target tournament") : own.award);
    } else if (summary->place) {
        summary->gap = "the summary does not list what your place won";
    } else if (own.place || found->still_in) {
        summary->gap = "the summary was written while you were still playing";
    } else if (found->standings.size) {
        summary->gap = "the summary does not say which finisher is you";
    }
    if (!found->purchases_stated && own.entry > 1 && own.entry <= MOST_COUNTED) {
        summary->entries = own.entry;
        summary->cost = summary->buy_in * own.entry;
    }
    if (found->credited && !summary->gap && found->credited != summary->prize &&
        found->credited != summary->prize + summary->bounties)
        draft_not_understood(draft, found->credit_line);
}

// "You made 1 re-entries for a total of $11.00.", or the same of rebuys or bounties.
static bool read_total(struct findings *found, struct span line) {
    struct summary *summary = &found->draft->summary;
    bool bounties = span_has(line, "bount");
    struct span rest = line;
    money total;
    if (!(bounties || span_starts(line, "You made ")) || !span_skip_past(&rest, "total of ") ||
        !draft_take_amount(found->draft, &rest, &total))
        return false;
    if (bounties) {
        summary->bounties = total;
        summary->bounty_account = BOUNTIES_STATED;
        summary->knockout = true;
    } else {
        summary->entries += number_before(line, "re-entr");
        summary->cost += total;
        found->purchases_stated = true;
    }
    draft_pass_over(found->draft, rest);
    return true;
}

// An e-mail repeats the prize: "A $20.50 award has been credited to your Real Money account."
static bool read_credit(struct findings *found, struct span line) {
    struct span rest = line;
    found->credit_line = span_has(line, " has been credited") ? line : found->credit_line;
    return found->credit_line.data == line.data && span_skip_past(&rest, "A ") &&
           amount_take(&rest, "", &found->credited, &(const char *){0});
}

static void read_sentence(struct findings *found, struct span line) {
    struct summary *summary = &found->draft->summary;
    struct span rest = line;
    found->still_in |= span_starts(line, "You are still playing");
    summary->cost_known |= span_starts(line, "Freeroll");
    summary->satellite |= span_has(line, "Satellite") || span_starts(line, "Target Tournament");
    summary->only_watched |= span_has(line, "you did not play in this tournament");
    if (span_take(&rest, "You finished in "))
        span_take_int(&rest, &summary->place);
    bool of_the_field =
        span_starts(line, "Target Tournament") || span_has(line, " added to the prize pool");
    if (!of_the_field && !read_total(found, line) && !read_credit(found, line))
        draft_pass_over(found->draft, line);
}

static void read_line(struct findings *found, struct span line) {
    struct draft *draft = found->draft;
    struct summary *summary = &draft->summary;
    struct span rest = line;
    struct finisher finisher;
    int number;
    if (read_finisher(line, &finisher)) {
        const char *start = found->standings.size ? found->standings.data : line.data;
        found->standings = (struct span){start, (size_t)(line.data + line.size - start)};
    } else if (span_take(&rest, "Buy-In: ")) {
        amount_take(&(struct span){rest.data, rest.size}, "", &found->stake, &(const char *){0});
        int parts = draft_read_price(draft, rest, &summary->buy_in);
        summary->cost = summary->buy_in;
        summary->cost_known = parts > 0;
        summary->knockout = parts > 2;
    } else if (span_take(&rest, "Total Prize Pool: ")) {
        found->pool = draft_read_pool(draft, rest);
    } else if (span_take(&rest, "Tournament started ")) {
        draft_read_start(draft, rest);
    } else if (span_take_int(&rest, &number) && span_is(rest, " players")) {
        summary->entrants = number;
    } else {
        read_sentence(found, line);
    }
}

// "PokerStars Tournament #3900000123, No Limit Hold'em"
static void read_summary(struct draft *draft, struct span text) {
    struct findings found = {.draft = draft};
    struct span heading = span_take_line(&text);
    span_skip_past(&heading, "#");
    struct span id = span_take_digits(&heading);
    if (span_take(&heading, ","))
        draft_set_title(draft, id, heading);
    // Even a plain buy-in may hide a bounty, which only the hands then show.
    draft->summary.bounty_account = BOUNTIES_UNSTATED;
    while (text.size)
        read_line(&found, span_trim(span_take_line(&text)));
    finish(&found);
}

// "Ada, Bo split the $1 bounty for eliminating Cy"
static money share_of_split(struct span line, struct span player) {
    size_t verb = span_find(line, " split the ");
    struct span names = span_first(line, verb == SPAN_NONE ? 0 : verb);
    money bounty = 0, sharers = 0, mine = 0;
    while (names.size) {
        mine += span_equals(span_trim(span_take_until(&names, ',')), player);
        sharers++;
    }
    bool stated = span_skip_past(&line, " split the ") && money_take(&line, &bounty, NULL) &&
                  span_starts(line, " bounty for elim");
    return stated && mine ? bounty / sharers : 0;
}

money bounties_in_hand(struct span text, struct span player) {
    money total = 0, own_bounty = 0, bounty;
    while (text.size) {
        struct span line = span_take_line(&text), rest = line;
        if (!span_take_span(&rest, player) || !span_take(&rest, " wins ")) {
            total += share_of_split(line, player);
            continue;
        }
        span_take(&rest, "the ");
        if (span_starts(rest, "tournament")) // and with it, the bounty on their own head
            total += own_bounty;
        if (!money_take(&rest, &bounty, NULL) || !span_has(rest, "eliminati"))
            continue;
        total += bounty;
        if (span_skip_past(&rest, " own bounty increases by ") && span_skip_past(&rest, " to "))
            money_take(&rest, &own_bounty, NULL);
    }
    return total;
}

// "PokerStars Tournament #3900000123, No Limit Hold'em"
static size_t find_start(struct span before, struct span after) {
    if (!heading_take_id(&after))
        return SPAN_NONE;
    size_t start = heading_find_last_words(before, "PokerStars ");
    if (start != SPAN_NONE)
        return start;
    struct brand brand = pokerstars_find_brand(before);
    span_take_line(&after);
    after = utf8_trim(after);
    bool of_any_skin =
        brand.unknown && (span_starts(after, "Buy-In") || span_starts(after, "Freeroll") ||
                          span_starts(after, "Satellite") || span_starts(after, "Super Satellite"));
    return brand.room == ROOM_POKERSTARS || of_any_skin ? brand.start : SPAN_NONE;
}

const struct summary_format pokerstars_summaries = {
    .heading = {"Tournament", find_start},
    .read = read_summary,
    .how_to_save =
        "In the client's settings, under Playing History, turn on saving tournament summaries.",
};
