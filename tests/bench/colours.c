// How often a panel's colours mislead. Each opponent's first opportunities are judged as a panel
// would judge them, and the verdict is held against the rest of their hands.
#include "core/query/catalogue.h"
#include "core/store/players.h"
#include "hud/config/usual_ranges.h"
#include "tests/support/corpus.h"
#include "tests/support/hands.h"
#include "tests/support/process.h"

enum { FEWEST_LATER = 40 };

struct score {
    int looks, coloured, other_half;
};

struct survey {
    struct store *store;
    struct usual_ranges ranges;
    struct layout layout;
    struct score by_test, by_value;
    struct seen {
        struct account account;
        struct scope scope;
    } * players;
    size_t count, capacity;
};

struct history {
    struct stat_cell cell;
    struct dated_hand *hands; // whose rank is 1 where the action was taken
    size_t count, capacity;
};

static void note_player(void *context, const struct account *account, struct scope scope,
                        const struct counters *counters) {
    struct survey *survey = context;
    if (account->hero || counters->hands <= FEWEST_LATER || scope.part[SCOPE_TABLE] < TABLE_6MAX)
        return;
    survey->players =
        array_grow(survey->players, &survey->capacity, survey->count + 1, sizeof *survey->players);
    survey->players[survey->count++] = (struct seen){*account, scope};
}

static void note_hand(void *context, const struct played_hand *hand) {
    struct history *history = context;
    struct pair pair = hand_pair(hand, history->cell);
    history->hands =
        array_grow(history->hands, &history->capacity, history->count + 1, sizeof *history->hands);
    history->hands[history->count] =
        (struct dated_hand){hand->played_at, hand->number, pair.actions};
    history->count += pair.opportunities;
}

static int older_first(const void *left, const void *right) {
    const struct dated_hand *a = left, *b = right;
    return (a->played_at > b->played_at) - (a->played_at < b->played_at);
}

static void add_look(struct score *score, enum standing standing, double later,
                     struct usual_range range) {
    double middle = (range.low + range.high) / 2.0;
    score->looks++;
    score->coloured += standing != STANDING_USUAL;
    score->other_half +=
        standing == STANDING_HIGH ? later < middle : standing == STANDING_LOW && later > middle;
}

static void judge(struct survey *survey, const struct history *history, struct usual_range range) {
    for (uint32_t first = FEWEST_FOR_PERCENTAGE;
         first <= 40 && first + FEWEST_LATER <= history->count; first *= 2) {
        uint32_t taken[2] = {0};
        for (size_t i = 0; i < history->count; i++)
            taken[i >= first] += history->hands[i].rank > 0;
        double early = 100.0 * taken[0] / first,
               later = 100.0 * taken[1] / (double)(history->count - first);
        add_look(&survey->by_test, standing_of_pair((struct pair){taken[0], first}, range), later,
                 range);
        add_look(&survey->by_value,
                 early > range.high  ? STANDING_HIGH
                 : early < range.low ? STANDING_LOW
                                     : STANDING_USUAL,
                 later, range);
    }
}

static void survey_player(struct survey *survey, const struct seen *seen) {
    struct layout *layout = keep(allocate(1, sizeof *layout));
    *layout = survey->layout;
    usual_ranges_apply(&survey->ranges, seen->scope, layout);
    struct filter filter = filter_of_scope(seen->scope);
    for (int i = 0; i < layout->rows[0].count; i++) {
        struct history history = {.cell = counted_by(&layout->rows[0].cells[i])};
        require(store_visit_hands(survey->store, seen->account.room, span_of(seen->account.name),
                                  &filter, note_hand, &history, &(struct error){0}));
        qsort(history.hands, history.count, sizeof *history.hands, older_first);
        judge(survey, &history, layout->rows[0].cells[i].usual[seen->scope.part[SCOPE_TABLE]]);
        free(history.hands);
    }
}

static void print_score(const char *rule, struct score score) {
    printf("  %-22s %d looks, %d coloured, %d of those in the other half later\n", rule,
           score.looks, score.coloured, score.other_half);
}

int main(void) {
    static struct survey survey;
    struct error error;
    char *stars = corpus_folder("played/pokerstars-2025"),
         *winamax = corpus_folder("played/winamax");
    if (!stars || !winamax) {
        puts("Colours: not measured, for there is no corpus");
        return 0;
    }
    require(enter_scratch(NULL) == 0);
    pokerhud("import", keep(stars), keep(winamax), "--db=db");
    survey.store = open_store("db");
    require(usual_ranges_load(&survey.ranges, &error));
    require(layout_parse(&survey.layout,
                         span_of("[panel]\nrow = vpip pfr three_bet\ncolour_unusual = yes"), "",
                         &error));
    require(store_visit_players(survey.store, "", false, &every_hand, NULL, note_player, &survey,
                                &error));
    for (size_t i = 0; i < survey.count; i++)
        survey_player(&survey, &survey.players[i]);
    puts("Colours, after 5, 10, 20 and 40 opportunities");
    print_score("By the binomial test:", survey.by_test);
    print_score("By the value alone:", survey.by_value);
    free(survey.players);
    free(survey.ranges.items);
    return leave_scratch(NULL);
}
