// What the rooms' summary readers share.
#pragma once

#include "core/rooms/summary.h"

enum { SPIN_PLAYERS = 3 };

struct draft {
    struct summary summary;
    struct span path;
    const struct map *heroes;
    bool unit_settled; // by an amount other than 0
    bool mixed_units;
    bool winnings_known;
};

void draft_set_title(struct draft *draft, struct span id, struct span name);

// Works out what follows from the rest.
void draft_finish(struct draft *draft);

// Makes the result unknown, and quotes the text.
void draft_not_understood(struct draft *draft, struct span text);

// For text that a reader has no use for, which may still be about the player's money.
void draft_pass_over(struct draft *draft, struct span text);

// Consumes "$5.50", "0,01 €", "USD 875.00" or "100 FPP". A bare number is in `bare_unit`.
bool amount_take(struct span *text, const char *bare_unit, money *amount, const char **unit);

// The same for an amount that is part of the result, where a bare number is play money.
bool draft_take_amount(struct draft *draft, struct span *text, money *amount);
void draft_note_unit(struct draft *draft, money amount, const char *unit);

// Reads "$5 + $0.50" or "$2/$0.50/$0.20" as one sum, and returns how many parts it had.
int draft_read_price(struct draft *draft, struct span text, money *sum);

// Adds `count` rebuys or add-ons to the cost, which is unknown if they have no price.
void draft_add_purchases(struct draft *draft, int count, money price);

// Such as "$20.50 (18%)", "34.79€ + Bounty 17.40€", "Ticket 10€", or nothing.
void draft_add_award(struct draft *draft, struct span award);

// The prize pool, or 0. It gives a freeroll its currency.
money draft_read_pool(struct draft *draft, struct span text);

// For summaries that do not say: three played for a multiple of the buy-in.
bool pool_is_of_a_spin(const struct summary *summary, money pool);

// The whole text as a count, and the count just before `word`, as in "5 rebuys"; or 0.
int count_in(struct span text);
int number_before(struct span line, const char *word);

void draft_read_start(struct draft *draft, struct span text);
