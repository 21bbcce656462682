#include "core/hand/cards.h"

static const char rank_letters[] = "23456789TJQKA";
static const char suit_letters[] = "cdhs";

char card_rank_letter(card c) {
    return rank_letters[card_rank(c)];
}

bool cards_read(struct span text, struct cards *out) {
    struct cards read = {0};
    while (text.size) {
        if (span_take(&text, " ") || span_take(&text, "[") || span_take(&text, "]"))
            continue;
        if (text.size < 2 || read.count == MAX_CARDS)
            return false;
        const char *rank = memchr(rank_letters, text.data[0], RANKS);
        const char *suit = memchr(suit_letters, text.data[1], SUITS);
        if (!rank || !suit)
            return false;
        read.cards[read.count++] = (card)((rank - rank_letters) * SUITS + (suit - suit_letters));
        text = span_from(text, 2);
    }
    *out = read;
    return true;
}

void cards_write(struct buffer *out, const card *cards, int count) {
    for (int i = 0; i < count; i++)
        buffer_printf(out, "%s%c%c", i ? " " : "", card_rank_letter(cards[i]),
                      suit_letters[card_suit(cards[i])]);
}
