// PokerStars' format, which GGPoker, Run It Once and some converters write too.
#pragma once

#include "core/rooms/pokerstars/brands.h"
#include "core/rooms/pokerstars/languages.h"

// Each of these fills the member of `struct room` that it is named for.
enum line_role pokerstars_role_of(struct span line);
enum reading pokerstars_transcribe(struct span text, struct span file_name, struct hand *hand,
                                   int *odd_line, struct error *reason);
void pokerstars_table_of_hand(const struct hand_header *header, struct span file_name,
                              struct table_key *key);

// Such hands are framed even where they cannot be read, so that their refusal can say why.
bool pokerstars_wrote_in_any_language(struct span text);

struct pokerstars_header {
    struct brand brand;              // whose `start` is the header's
    const struct language *language; // NULL for English
};

// The first line of a hand, which may begin anywhere within `line`.
struct pokerstars_header pokerstars_find_header(struct span line);
struct span pokerstars_take_id(struct span *text);

// A hand's first line, and its second.
enum reading pokerstars_read_header(struct span line, struct pokerstars_header found,
                                    struct hand *hand, struct error *reason);
bool pokerstars_read_table(struct span line, const struct language *language, struct hand *hand,
                           struct error *reason);

// The line handlers that only this format has, and its dialects.
line_handler pokerstars_marker; // what follows "*** "
line_handler pokerstars_result; // a player's line in the summary
extern const struct dialect pokerstars_english, ggpoker_dialect, run_it_once_dialect;

extern const struct summary_format pokerstars_summaries, ggpoker_summaries;
