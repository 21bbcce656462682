// Writes what a history says into a hand. Every reader, whatever its format, comes down to a run of
// these deeds. Each takes its player, amount and text from a match, and fails with the reason.
#pragma once

#include "core/rooms/room.h"
#include "core/rooms/text/pattern.h"

struct scribe {
    struct hand *hand;
    struct error *error;
    struct span file_name;
    int line;

    money in_front[MAX_SEATS]; // on this street
    money put_in[MAX_SEATS];
    bool folded[MAX_SEATS];
    bool sits_out[MAX_SEATS]; // as the seats were listed
    bool small_blind_posted;
    bool big_blind_posted;
    int hands_dealt_face_up;
    bool cards_dealt; // for the readers that need to know
    bool deal_unstated;
    bool hero_named;
    bool in_summary;
    bool ended; // the text reached the part that tells the result
    bool cancelled;
    bool local_cards;    // they are in the client's language, which may be one that we cannot read
    struct span no_card; // the first word that should have been a card
};

typedef bool deed(struct scribe *scribe, const struct match *match);

deed seat_player;  // the seat's number, the name in the first text, and the stack
deed place_button; // the seat's number

deed post_ante, post_dead, post_live;
deed post_small_blind, post_big_blind; // the first of each is the regular one
deed post_both_blinds;                 // their sum
deed post_dead_and_live;               // two amounts
deed straddle_to;

// The rest of the line may say that the player is all-in, or show the cards folded.
deed act_fold, act_check, act_call;
deed act_add; // a bet or a raise, by the chips added
deed act_raise_to;
deed act_all_in; // whether a call, a bet or a raise, by the chips added
deed act_cap;    // likewise, up to the table's cap

// The cards are the rest of the line, up to any "]".
deed deal_cards, show_cards;
deed deal_flop, deal_turn, deal_river; // the whole board so far, or only its new cards

deed return_bet, collect, add_to_pot;
deed state_pot_and_fees;         // the pot, and then such as "| Rake $0.70 | Jackpot $0.30"
deed cash_out, pay_for_cash_out; // the second, by one who cashed out and then won the pot
deed finish_in_place, win_tournament, note_bounty;
deed open_summary, note_ending, cancel_hand;
deed pass_over;

// As the last three deal_*, for any board.
void scribe_deal_board(struct scribe *scribe, enum street street, int board, struct span text);

// Notes a word that is no card, for which the hand is refused. A card face down is passed over.
bool scribe_read_cards(struct scribe *scribe, struct span text, struct cards *cards);

// For text that was not understood and holds an amount, which puts the hand in doubt.
void scribe_note_unread(struct scribe *scribe, struct span text);

// Whether the player has yet to match the street's bet.
bool scribe_faces_bet(const struct scribe *scribe, int player);

// For a format that gives the board apart from the betting.
void scribe_deal_whole_board(struct scribe *scribe, struct cards board);

// Reads the game, its limit and whether it is hi-lo from words such as "Omaha Hi/Lo pot limit".
enum reading scribe_read_game(struct hand *hand, struct span words, struct error *reason);

// Reads the time that starts `text`, and refuses one that is missing or impossible.
bool scribe_read_time(struct hand *hand, struct span text, int line, struct error *reason);

// The money is real or play as `currency` suggests, until a reader knows better.
void scribe_set_stakes(struct hand *hand, money big_blind, enum currency currency);
void scribe_set_tournament(struct hand *hand, struct span id, enum format format);
void scribe_alias_opponents(struct hand *hand);

// Checks what no replay can, and fills in what only the whole hand tells.
enum reading scribe_finish(struct scribe *scribe);

// Gives READ_REFUSED.
enum reading refuse_at(struct error *reason, int line, const char *message);
