// Writes what a history says into a hand. Every reader, whatever its format, comes down to a run of
// these line handlers, which are in line_handlers.c. Each takes its player, amount and text from a
// match, and fails with the reason.
#pragma once

#include "core/rooms/pattern.h"
#include "core/rooms/room.h"

struct builder {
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

typedef bool line_handler(struct builder *builder, const struct match *match);

line_handler seat_player;  // the seat's number, the name in the first text, and the stack
line_handler place_button; // the seat's number

line_handler post_ante, post_dead, post_live;
line_handler post_small_blind, post_big_blind; // the first of each is the regular one
line_handler post_both_blinds;                 // their sum
line_handler post_dead_and_live;               // two amounts
line_handler straddle_to;

// The rest of the line may say that the player is all-in, or show the cards folded.
line_handler act_fold, act_check, act_call;
line_handler act_add; // a bet or a raise, by the chips added
line_handler act_raise_to;
line_handler act_all_in; // whether a call, a bet or a raise, by the chips added
line_handler act_cap;    // likewise, up to the table's cap

// The cards are the rest of the line, up to any "]". The one player dealt cards is the hero.
line_handler deal_cards, show_cards;
line_handler deal_flop, deal_turn, deal_river; // the whole board so far, or only its new cards

line_handler return_bet, collect, add_to_pot;
line_handler state_pot_and_fees;         // the pot, and then such as "| Rake $0.70 | Jackpot $0.30"
line_handler cash_out, pay_for_cash_out; // the second, by one who cashed out and then won the pot
line_handler finish_in_place, win_tournament, note_bounty;
line_handler note_ending;  // a hand with no such line is refused as unfinished
line_handler open_summary; // from here on, only a dialect's `summary` phrases are tried
line_handler cancel_hand, pass_over;

// As the last three deal_*, for any board.
void builder_deal_board(struct builder *builder, enum street street, int board, struct span text);

// Notes a word that is no card, for which the hand is refused. A card face down is passed over.
bool builder_read_cards(struct builder *builder, struct span text, struct cards *cards);

// For text that was not understood and holds an amount, which puts the hand in doubt.
void builder_note_unread(struct builder *builder, struct span text);

// Whether the player has yet to match the street's bet.
bool builder_faces_bet(const struct builder *builder, int player);

// For a format that gives the board apart from the betting.
void builder_deal_whole_board(struct builder *builder, struct cards board);

// Reads the game, its limit and whether it is hi-lo from words such as "Omaha Hi/Lo pot limit".
enum reading builder_read_game(struct hand *hand, struct span words, struct error *reason);

// Reads the time that starts `text`, and refuses one that is missing or impossible.
bool builder_read_time(struct hand *hand, struct span text, int line, struct error *reason);

// The money is real or play as `currency` suggests, until a reader knows better.
void builder_set_stakes(struct hand *hand, money big_blind, enum currency currency);
void builder_set_tournament(struct hand *hand, struct span id, enum format format);
void builder_alias_opponents(struct hand *hand);

// Checks what validation cannot, and fills in what only the whole hand tells.
enum reading builder_finish(struct builder *builder);

// Gives READ_REFUSED.
enum reading refuse_at(struct error *reason, int line, const char *message);
