// A statistic: when it arises, and what counts as doing it. A cell is one with a split.
#pragma once

#include "core/query/program.h"

enum { MAX_STAT_ID_SIZE = 48, LONGEST_EXPRESSION = 4096, DEEPEST_EXPRESSION = 32 };

// An expression as it was written, and where.
struct expression {
    char *text;
    const char *file; // NULL for one from a command line
    int line;
    int column;
};

// However it was written, and fit to show. The caller frees it.
char *expression_on_one_line(const struct expression *expression);

// Which of the decisions at which it arises are opportunities.
enum each { EACH_FIRST, EACH_STREET, EACH_DECISION, EACH_HAND };

struct statistic {
    char *id;
    char *name;
    char *label; // short enough for a panel
    char *about; // may be empty
    char *opportunity_text;
    char *action_text;
    struct expression when;
    struct expression did;
    enum each each;
    bool ratio; // shown as times taken to times not, instead of a percentage
    int decimals;
    bool own;          // from the player's stats.ini
    const char *group; // the name of its first table

    // What its expressions come to.
    const struct program *program;
    int opportunities; // steps of the program
    int actions;
    int deciding;     // the rows at which an action of the whole hand may have been decided
    int last_step;    // which is made of those three
    uint64_t *needs;  // that step's, as program_needs() has them
    uint32_t code;    // what counts know it by, which changes with its meaning
    unsigned streets; // BIT() of those on which it may arise; none if it is of the whole hand
    unsigned splits;  // BIT() of each part that it has
    enum key_source key_source;
};

struct stat_cell {
    const struct statistic *stat;
    struct split split;
};

struct stat_cell_name {
    char text[256];
};

// Fills in what its expressions come to, once its steps are in `program`.
void statistic_settle(struct statistic *stat, struct program *program, int when, int opportunities,
                      int actions, int deciding);

// Of enum hidden_knowledge.
static inline unsigned stat_knows(const struct statistic *stat) {
    return stat->program->steps[stat->actions].knows;
}

static inline bool stat_splits_by(const struct statistic *stat, enum split_part part) {
    return stat->splits & BIT(part);
}

static inline bool stat_is_preflop(const struct statistic *stat) {
    return stat_splits_by(stat, SPLIT_POSITION);
}

static inline bool stat_counts_once(const struct statistic *stat) {
    return stat->each == EACH_FIRST || stat->each == EACH_HAND;
}

// The split word after `word` among those that the statistic has, or the first after NULL.
const struct split_word *stat_next_split(const struct statistic *stat,
                                         const struct split_word *word);

// Reads split words, joined by dots: "btn.ip". Words of one part add up, as in "co.btn".
bool stat_split_parse(const struct statistic *stat, struct span words, struct split *split,
                      struct error *error);

struct stat_cell_name stat_cell_name(struct stat_cell cell);
