#include "core/study/tournaments/study.h"

#include <stdlib.h>

#include "core/study/tournaments/grade_book.h"

struct walk {
    struct study *study;
    const struct account *account;
    const struct statistic *first_in;
    struct map played;      // the tournaments that hands came from
    struct grade_book book; // the account's
    struct hand_refs to_grade;
    struct grader grader;

    // Of the last hand's. Hands mostly come a tournament at a time.
    const struct tournament *tournament;
    uint32_t context;
};

static bool is_studied(const struct study *study, const struct tournament *tournament) {
    return tournament &&
           among(study->hands.scope[SCOPE_MONEY], tournament->play_money ? MONEY_PLAY : MONEY_REAL);
}

static void on_hand(void *context, const struct played_hand *hand) {
    struct walk *walk = context;
    const struct tournament *tournament =
        tournaments_find(&walk->study->tournaments, walk->account->room, hand->tournament);
    if (!is_studied(walk->study, tournament))
        return;
    if (tournament != walk->tournament) {
        struct span key = span_of(map_key(&walk->study->tournaments.all, tournament));
        if (!map_find(&walk->played, key))
            map_add(&walk->played, key);
        walk->tournament = tournament;
        walk->context = grading_context(tournament);
    }
    leaks_add_hand(&walk->study->leaks, walk->account, hand);

    // Others' cards are seen only at showdown, which would grade their shoves and never their
    // folds.
    bool might_decide =
        hand->position == POSITION_BB
            ? hand->pot_type != POT_LIMPED
            : hand_pair(hand, (struct stat_cell){.stat = walk->first_in}).opportunities;
    if (!walk->account->hero || !might_decide)
        return;
    bool decided;
    struct grade grade;
    if (!grade_book_find(&walk->book, hand->number, walk->context, &decided, &grade))
        hand_refs_add(&walk->to_grade, walk->account, hand);
    else if (decided)
        accuracy_add(
            &walk->study->accuracy,
            &(struct hand_ref){hand->number, hand->played_at, walk->account, hand->showdown},
            &grade);
}

static bool grade_new_hands(struct walk *walk, struct store *store,
                            const struct study_listener *listener, struct error *error) {
    struct stored_hand *stored = allocate(1, sizeof *stored);
    struct hand_refs *hands = &walk->to_grade;
    bool read = true;
    hand_refs_sort(hands);
    for (size_t i = 0; i < hands->count; i++) {
        const struct hand_ref *ref = &hands->items[i];
        if (listener)
            listener->progress(listener->context, (int64_t)i, (int64_t)hands->count);
        int player;
        read = hand_ref_read(ref, store, stored, &player, error);
        if (!read)
            break;
        const struct tournament *tournament = tournaments_find(
            &walk->study->tournaments, ref->account->room, stored->hand.header.tournament);
        if (!tournament)
            continue;
        struct grade grade;
        bool decided = grade_hand(&walk->grader, tournament, stored, ref->number, player, &grade);
        grade_book_add(&walk->book, ref->number, grading_context(tournament), decided, &grade);
        if (decided)
            accuracy_add(&walk->study->accuracy, ref, &grade);
    }
    hands->count = 0;
    stored_hand_destroy(stored);
    free(stored);
    return read;
}

static bool study_account(struct walk *walk, struct store *store, const struct filter *filter,
                          const struct study_listener *listener, struct error *error) {
    const struct account *account = walk->account;
    bool held = store_hold(store);
    bool read = grade_book_open(&walk->book, store, account, error) &&
                store_visit_hands(store, account->room, span_of(account->name), filter, on_hand,
                                  walk, error) &&
                grade_new_hands(walk, store, listener, error);
    read &= grade_book_close(&walk->book, store, error);
    return store_release(store, held, error) && read;
}

static unsigned money_to_study(const struct tournaments *tournaments, const struct filter *filter) {
    bool any_real = tournaments->count == 0;
    for (size_t i = 0; i < tournaments->count; i++)
        any_real |= !tournaments->list[i]->play_money;
    return filter->scope[SCOPE_MONEY] ? filter->scope[SCOPE_MONEY]
                                      : BIT(any_real ? MONEY_REAL : MONEY_PLAY);
}

static void find_score(struct study *study, int played) {
    struct tournaments studied = {
        .list = allocate(study->tournaments.count + 1, sizeof(struct tournament *))};
    for (size_t i = 0; i < study->tournaments.count; i++)
        if (is_studied(study, study->tournaments.list[i]))
            studied.list[studied.count++] = study->tournaments.list[i];
    struct returns_list returns = returns_of(&studied, false);
    study->score = score_of(&returns, &study->accuracy, &study->leaks, played);
    free(returns.items);
    free(studied.list);
}

bool study_load(struct study *study, struct store *store, const struct accounts *accounts,
                const struct filter *filter, const struct study_listener *listener,
                struct error *error) {
    *study = (struct study){.hands = filter_within_tournaments(filter)};
    leaks_init(&study->leaks, tournament_detectors);
    if (!tournaments_load(&study->tournaments, store, accounts, filter, error))
        return false;
    study->hands.scope[SCOPE_MONEY] = money_to_study(&study->tournaments, filter);
    if (filter->scope[SCOPE_FORMAT] & study->hands.scope[SCOPE_FORMAT])
        study->hands.scope[SCOPE_FORMAT] &= filter->scope[SCOPE_FORMAT];

    struct walk walk = {
        .study = study, .first_in = stat_find(span_of("rfi")), .played = MAP_OF(bool)};
    bool read = leaks_prefer(&study->hands, SCOPE_GAME, BIT(GAME_HOLDEM), store, accounts, error);
    struct filter visited = study->hands;
    visited.scope[SCOPE_MONEY] = 0; // a summary knows better than a hand
    for (size_t i = 0; read && i < accounts->count; i++) {
        walk.account = &accounts->items[i];
        read = study_account(&walk, store, &visited, listener, error);
    }
    leaks_sort_hands(&study->leaks);
    accuracy_sort_mistakes(&study->accuracy);
    find_score(study, (int)walk.played.count);
    map_clear(&walk.played);
    free(walk.to_grade.items);
    grader_destroy(&walk.grader);
    return read;
}

void study_destroy(struct study *study) {
    tournaments_destroy(&study->tournaments);
    leaks_destroy(&study->leaks);
    free(study->accuracy.mistakes);
}
