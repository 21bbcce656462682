#include "core/rooms/amounts.h"

static bool is_letter(char c) {
    return ((c | ' ') >= 'a' && (c | ' ') <= 'z') || c == '_';
}

static size_t size_of_name(struct span text, const struct hand *hand) {
    size_t longest = 0;
    for (int i = 0; i < hand->player_count; i++) {
        struct span name = hand->players[i].name;
        if (name.size > longest && span_equals(span_first(text, name.size), name))
            longest = name.size;
    }
    return longest;
}

static bool is_bare_amount(struct span before, struct span after) {
    static const char *const labels[] = {"#", "º", "Seat", "seat", "Asiento", "Board", "Table"};
    bool joined = after.size > 1 && strchr(":/-", after.data[0]) && is_digit(after.data[1]);
    if (joined || (after.size && is_letter(after.data[0])) ||
        (before.size > 1 && is_digit(before.data[before.size - 2]) &&
         strchr(":/-", before.data[before.size - 1])))
        return false;
    for (size_t i = 0; i < COUNT_OF(labels); i++)
        if (span_ends(span_trim(before), labels[i]))
            return false;
    return true;
}

static bool find_amount(struct span text, const struct hand *hand, bool bare_too) {
    for (struct span rest = text; rest.size;) {
        struct span before = span_first(text, text.size - rest.size);
        size_t word = size_of_name(rest, hand);
        money amount;
        enum currency currency;
        if (!word && money_take(&rest, &amount, &currency)) {
            if (amount &&
                (currency != CURRENCY_CHIPS || (bare_too && is_bare_amount(before, rest))))
                return true;
            continue;
        }
        if (!word)
            while (word < rest.size && (is_letter(rest.data[word]) || is_digit(rest.data[word])))
                word++;
        rest = span_from(rest, MAX(word, 1));
    }
    return false;
}

bool has_amount(struct span text, const struct hand *hand) {
    return find_amount(text, hand, true);
}

// It is asked of the end of every action, which seldom has a sign or any other byte beyond ASCII.
bool has_signed_amount(struct span text, const struct hand *hand) {
    for (size_t i = 0; i < text.size; i++)
        if (text.data[i] == '$' || (unsigned char)text.data[i] >= 0x80)
            return find_amount(text, hand, false);
    return false;
}
