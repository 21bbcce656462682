// partypoker's old client, its e-mails and its exports, and Hold'em Manager's copies of any site's
// hands, which use the same format.
#pragma once

#include "core/rooms/dialect.h"

// The lines that name the game and the table. A tournament's small blind is given where stated.
enum reading partypoker_read_game(struct span line, struct hand *hand, money *small_blind,
                                  struct error *reason);
bool partypoker_read_table(struct span line, struct hand *hand);

// The rest make good what the text leaves out.

// The old client lists the seats before latecomers sit down, and then lets them post. One is added
// with no seat when they post, and placed by the order of play once the hand is read.
bool partypoker_add_latecomer(struct builder *builder, struct span name);
bool partypoker_seat_latecomers(struct builder *builder);

// Its tournament hands often have no lines for the blinds.
bool partypoker_post_unstated_blinds(struct builder *builder, money small_blind);

// Exports round amounts in the millions to seven digits, but state each player's exact total.
void partypoker_mend_rounding(struct builder *builder, int player, money total);
