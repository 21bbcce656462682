#include "core/hand/cards.h"

static const char rank_letters[] = "23456789TJQKA";
static const char suit_letters[] = "cdhs";

char card_rank_letter(card c) {
    return rank_letters[card_rank(c)];
}

struct card_text card_format(card c) {
    return (struct card_text){{card_rank_letter(c), suit_letters[card_suit(c)], '\0'}};
}

static bool take_rank(struct span *text, int *rank) {
    // A Swedish client's jack, queen and ace are Kn, D and E; a Dutch one's faces are B, V and H.
    static const struct {
        const char *word;
        char letter;
    } words[] = {{"10", 'T'}, {"Kn", 'J'}, {"D", 'Q'}, {"E", 'A'},
                 {"B", 'J'},  {"V", 'Q'},  {"H", 'K'}};
    const char *found =
        span_starts(*text, "Kn") ? NULL : memchr(rank_letters, text->data[0], RANKS);
    if (found)
        *text = span_from(*text, 1);
    for (size_t i = 0; i < COUNT_OF(words) && !found; i++)
        if (span_take(text, words[i].word))
            found = strchr(rank_letters, words[i].letter);
    *rank = found ? (int)(found - rank_letters) : 0;
    return found;
}

static bool take_suit(struct span *text, int *suit) {
    // German, and then Dutch in full and by initial.
    static const char *const words[] = {"Kreuz",  "Karo",   "Herz",     "Pik", "Klaveren",
                                        "Ruiten", "Harten", "Schoppen", "k",   "r"};
    const char *found = text->size ? memchr(suit_letters, text->data[0], SUITS) : NULL;
    if (found) {
        *suit = (int)(found - suit_letters);
        *text = span_from(*text, 1);
        return true;
    }
    for (size_t i = 0; i < COUNT_OF(words); i++)
        if (span_take(text, words[i])) {
            *suit = (int)(i % SUITS);
            return true;
        }
    return false;
}

bool cards_read(struct span text, struct cards *out) {
    struct cards read = {0};
    while (text.size) {
        if (span_take(&text, " ") || span_take(&text, "[") || span_take(&text, "]") ||
            span_take(&text, ","))
            continue;
        int rank, suit;
        if (read.count == MAX_CARDS || !take_rank(&text, &rank) || !take_suit(&text, &suit))
            return false;
        read.cards[read.count++] = (card)(rank * SUITS + suit);
    }
    *out = read;
    return true;
}

void cards_write(struct buffer *out, const card *cards, int count) {
    for (int i = 0; i < count; i++)
        buffer_printf(out, "%s%s", i ? " " : "", card_format(cards[i]).text);
}
