#include "core/query/statistic.h"

#include <xxhash.h>

#include "core/base/spelling.h"
#include "core/base/text.h"

char *expression_on_one_line(const struct expression *expression) {
    struct buffer line = {0};
    for (struct span rest = span_of(expression->text); rest.size;) {
        struct span part = span_trim(span_take_line(&rest));
        if (line.size && part.size)
            buffer_add_byte(&line, ' ');
        utf8_add_printable(&line, part);
    }
    buffer_string(&line);
    return line.data;
}

// A statistic has a split only if each of its opportunities falls under one of the words.
void statistic_settle(struct statistic *stat, struct program *program, int when, int opportunities,
                      int actions, int deciding) {
    stat->last_step = deciding == actions ? actions : program_and(program, actions, deciding);
    stat->needs = program_needs(program, stat->last_step);
    stat->deciding = deciding;
    const struct step *arises = &program->steps[when];
    bool of_hand = stat->each == EACH_HAND;
    bool only_after = arises->needs_flop;
    bool only_before = of_hand ? !only_after : !(arises->may_hold & AFTER_THE_FLOP);
    bool faces_bet = !of_hand && !(arises->may_hold & BEFORE_A_BET);

    stat->program = program;
    stat->opportunities = opportunities;
    stat->actions = actions;
    stat->streets = 0;
    for (int street = PREFLOP; street < STREETS && !of_hand; street++)
        stat->streets |= arises->may_hold & moments_of_street(street) ? BIT(street) : 0;
    const bool has[SPLIT_PARTS] = {
        [SPLIT_STREET] = stat->streets & (stat->streets - 1),
        [SPLIT_POSITION] = !only_after,
        [SPLIT_POT_TYPE] = !only_before,
        [SPLIT_SIDE] = true,
        [SPLIT_BRACKET] = true,
        [SPLIT_OPENER] = only_before && faces_bet,
        [SPLIT_SIDE_TO_RAISER] = only_before && faces_bet,
        [SPLIT_MULTIWAY] = only_after,
        [SPLIT_SIZE] = only_after && faces_bet,
    };
    stat->splits = 0;
    for (enum split_part part = 0; part < SPLIT_PARTS; part++)
        stat->splits |= has[part] ? BIT(part) : 0;
    stat->key_source = !of_hand ? KEY_OF_DECISION : only_after ? KEY_OF_FLOP : KEY_OF_DEAL;
    stat->code =
        (uint32_t)XXH3_64bits_withSeed(stat->id, strlen(stat->id), program->steps[actions].hash);
}

static bool has_word(const struct statistic *stat, const struct split_word *word) {
    return stat_splits_by(stat, word->part) &&
           (word->part != SPLIT_STREET || (stat->streets & word->values));
}

const struct split_word *stat_next_split(const struct statistic *stat,
                                         const struct split_word *word) {
    for (word = word ? word + 1 : split_words; word->word; word++)
        if (has_word(stat, word))
            return word;
    return NULL;
}

static bool add_word(const struct statistic *stat, struct span typed, struct split *split,
                     struct error *error) {
    const struct split_word *word = NULL;
    while ((word = stat_next_split(stat, word)))
        if (span_is_any_case(typed, word->word)) {
            split->part[word->part] |= word->values;
            return true;
        }
    struct spelling spelling = {.typed = typed};
    struct buffer choices = {0};
    while ((word = stat_next_split(stat, word))) {
        spelling_offer(&spelling, word->word);
        buffer_printf(&choices, " %s", word->word);
    }
    error_set(error, 0, "%s has no split \"%.*s\"; it has:%s; the nearest is \"%s\"", stat->id,
              SPAN_ARGS(span_first(typed, MAX_STAT_ID_SIZE)), buffer_string(&choices),
              spelling.nearest);
    buffer_destroy(&choices);
    return false;
}

bool stat_split_parse(const struct statistic *stat, struct span words, struct split *split,
                      struct error *error) {
    *split = (struct split){0};
    while (words.size)
        if (!add_word(stat, span_take_until(&words, '.'), split, error))
            return false;
    return true;
}

struct stat_cell_name stat_cell_name(struct stat_cell cell) {
    struct stat_cell_name name;
    struct buffer text = {0};
    buffer_add(&text, span_of(cell.stat->id));
    for (const struct split_word *word = NULL; (word = split_next_word(&cell.split, word));)
        buffer_printf(&text, ".%s", word->word);
    span_copy(buffer_span(&text), name.text, sizeof name.text);
    buffer_destroy(&text);
    return name;
}
