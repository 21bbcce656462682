#include "tests/support/fuzz_targets.h"

#include "core/base/text.h"
#include "core/equity/all_in.h"
#include "core/query/compiler.h"
#include "core/rooms/summary.h"
#include "hud/config/layout.h"
#include "hud/live/title_blinds.h"
#include "hud/live/title_learning.h"
#include "tail/history.h"
#include "tail/notes_file.h"
#include "tests/support/rooms.h"
#include "tests/support/tournament.h"

static void insist(bool law) {
    if (!law)
        abort();
}

static void check_record(const struct facts *facts, int player) {
    const struct played_hand *hand = part_of(facts, player);
    insist(hand->net == facts->players[player].net &&
           hand->position == facts->players[player].position);
    struct counters counters = {0};
    counters_add_hand(&counters, hand);
    insist(counters.hands == 1);
    counters_destroy(&counters);
}

static void check_hand(const struct room *room, const struct hand *hand) {
    struct facts facts = {0};
    facts_observe(&facts, hand);
    insist(hand->header.id.size > 0 && hand->player_count >= 2 && hand->rake >= 0);
    money balance = hand->rake - hand->added;
    for (int i = 0; i < hand->player_count; i++) {
        const struct player *player = &hand->players[i];
        insist(utf8_is_valid(player->name));
        balance += player->net - player->cash_out + player->forfeited;
        check_record(&facts, i);
    }
    facts_destroy(&facts);
    insist(balance == 0 || hand_is_in_doubt(hand));
    if (room->table_of_hand)
        room->table_of_hand(&hand->header, span_of("HH20260314 Arneb #2.txt"),
                            &(struct table_key){0});
    if (hand->actions[hand->action_count - 1].street > PREFLOP) // or it would take all the time
        all_in_expectation(hand, true, &(struct all_in){0});
}

static void run_reader(const struct fuzz_target *target, struct span input) {
    const struct room *room = room_get((enum room_id)target->room);
    struct buffer converted = {0};
    struct hand hand;
    struct error why = {0};
    if (room_read(room, utf8_or_windows_1252(input, &converted), span_of("SPINZID-G35500123T1.txt"),
                  &hand, &why) == READ_OK)
        check_hand(room, &hand);
    else
        insist(why.message[0]);
    buffer_destroy(&converted);
}

static bool read_memory(void *context, int64_t offset, size_t size, struct buffer *out,
                        struct error *why) {
    const struct span *bytes = context;
    out->size = 0;
    buffer_add(out, span_first(span_from(*bytes, MIN((size_t)offset, bytes->size)), size));
    return true;
}

static bool count_hands(void *count, struct batch *batch) {
    for (size_t i = 0; i < batch->count; i++)
        *(size_t *)count += batch->entries[i].result == RESULT_READ;
    *(size_t *)count += batch->summary_count;
    return true;
}

// However a file is cut into reads, it holds as many hands and summaries.
static void run_framing(const struct fuzz_target *target, struct span input) {
    const size_t budgets[] = {input.size + 1, 64 + input.size % 700};
    size_t counts[COUNT_OF(budgets)] = {0};
    struct source source = {&input, (int64_t)input.size, 0, read_memory};
    for (size_t i = 0; i < COUNT_OF(budgets); i++)
        history_read_source(&source, "file.txt", budgets[i], count_hands, &counts[i],
                            &(struct error){0});
    insist(counts[0] == counts[1]);
}

static void run_title(const struct fuzz_target *target, struct span input) {
    static const struct table_key keys[] = {
        {ROOM_POKERSTARS, "Vesta II", .number = 1},
        {ROOM_WINAMAX, "Colorado", .number = ANY_TABLE},
        {ROOM_POKERSTARS, "3900000123", .tournament = true, .number = 12},
    };
    static struct title_rules *rules;
    insist(rules || title_rules_load(&rules, &(struct error){0}));
    struct title title;
    title_read(&title, input);
    title_room(rules, &title);
    insist(title_only_ticked(rules, &title, &title));
    for (size_t i = 0; i < COUNT_OF(keys); i++) {
        struct title_rule shape;
        if (title_learn(rules, &title, &keys[i], &shape, &(struct error){0}))
            insist(title_pattern_check(shape.pattern, &(struct error){0}));
    }
    blinds_of_title(input, 10000, &(struct blinds){0});
}

static void run_layout(const struct fuzz_target *target, struct span input) {
    struct layout *layout = allocate(1, sizeof *layout);
    struct error why = {0};
    insist(layout_parse(layout, input, "layout.ini", &why) || why.message[0]);
    free(layout);
}

// A filter either runs, or has its mistake within it.
static void run_where(const struct fuzz_target *target, struct span input) {
    static struct facts facts;
    if (!facts.player_count) {
        static struct hand hand;
        insist(room_read(room_get(ROOM_POKERSTARS), span_of(plain_hand), span_of(""), &hand,
                         &(struct error){0}) == READ_OK);
        facts_observe(&facts, &hand);
    }
    char *expression = string_format("%.*s", SPAN_ARGS(input));
    struct where where;
    struct error why = {0};
    size_t at;
    where_init(&where);
    if (where_add(&where, expression, &at, &why))
        filter_wants_hand(&(struct filter){.where = &where}, part_of(&facts, facts.hero));
    else
        insist(why.message[0] && at <= strlen(expression));
    where_destroy(&where);
    free(expression);
}

// Without the shipped definitions, which would take nearly all the time.
static void run_statistics(const struct fuzz_target *target, struct span input) {
    struct definitions definitions = {0};
    struct error why = {0};
    insist(
        definitions_read(&definitions, span_of("[vpip]\nwhen = true\ndid = won"), "", false, &why));
    if (definitions_read(&definitions, input, "stats.ini", true, &why)) {
        struct program program;
        struct compiler compiler;
        program_init(&program);
        compiler_init(&compiler, &program, &definitions);
        for (size_t i = 0; i < definitions.stat_count; i++)
            compile_statistic(&compiler, &definitions.stats[i]);
        insist(!compiler.failed || compiler.mistake.line > 0);
        compiler_destroy(&compiler);
        program_destroy(&program);
    } else {
        insist(why.message[0] && why.line > 0);
    }
    definitions_destroy(&definitions);
}

static void seed_where(const struct fuzz_target *target, seed_taker *take, void *context) {
    take(context, "position == btn and cards in \"22-66, A2s-A5s, KTo+\" and net < -20.5");
    take(context, "took(three_bet.bb.vs_btn) or not (flop.paired and flop.high >= Q)");
    take(context, "any(made >= top_pair and flush_draw) and count(action == call) > players");
    take(context, "with('Ada') and tag(\"x\") or marked or tournament not in (\"1\", 2)");
    for (const struct statistic *stat = stat_next(NULL); stat; stat = stat_next(stat))
        take(context, stat->when.text);
}

static void seed_statistics(const struct fuzz_target *target, seed_taker *take, void *context) {
    take(context, read_file(SOURCE_DIR "/assets/statistics/words.ini"));
    take(context, "[words]\nlate = position in (co, btn)\n[a]\nlabel = A\nwhen = late\n  and "
                  "had(b.ip)\ndid = won\neach = hand\n[b]\nwhen = facing > 75\ndid = action == "
                  "call\nratio = yes\n");
}

static void run_summaries_and_notes(const struct fuzz_target *target, struct span input) {
    struct buffer converted = {0};
    struct span utf8 = utf8_or_windows_1252(input, &converted);
    struct summary summaries[2];
    for (enum room_id room = 0; room < room_count(); room++) {
        summary_read(&summaries[0], room, utf8, span_of("Cy/TS20260412 T7 E2 $5.00 + $0.50.ots"),
                     NULL);
        summary_read(&summaries[1], room, span_first(utf8, utf8.size / 2), utf8, NULL);
        struct summary sum = summaries_combine(summaries, COUNT_OF(summaries));
        insist(sum.cost >= 0 && sum.prize >= 0 && sum.bounties >= 0);
    }

    struct note_list notes = {0};
    if (is_notes_xml(utf8))
        notes_read_xml(utf8, &notes);
    else if (is_notes_csv(utf8))
        notes_read_csv(utf8, ROOM_POKERSTARS, &notes);
    note_list_destroy(&notes);
    buffer_destroy(&converted);
}

static const char pokerth_hand[] =
    "PokerTH log of 2026-03-14 21:05:09, game 1, hand 17: blinds 10/20, button 1\n"
    "Seat 1: Cy (5000) [As Kd]\nSeat 2: Bo (5000) []\nSeat 3: Ada (300) [7h 7s]\nBoard: [2c 7d Ks "
    "3h 9s]\n"
    "Round 0, seat 2 posts small blind 10\nRound 0, seat 3 posts big blind 20\nRound 0, seat 1 "
    "bets 60\n"
    "Round 0, seat 2 folds\nRound 0, seat 3 calls 40\nRound 1, seat 3 is all in with 240\n"
    "Round 1, seat 1 calls 240\nRound 4, seat 3 wins 610\n";

static void seed_summaries_and_notes(const struct fuzz_target *target, seed_taker *take,
                                     void *context);

static void seed_hands(const struct fuzz_target *target, seed_taker *take, void *context) {
    const struct {
        int room;
        const char *hand;
    } seeds[] = {
        {ROOM_POKERSTARS, plain_hand},
        {ROOM_POKERSTARS, spanish_hand},
        {ROOM_POKERSTARS, DEAL("frsffc", 2, "7c 2d", 1000, .ante = 10, .number = 1)},
        {ROOM_GGPOKER, ggpoker_hand},
        {ROOM_WINAMAX, winamax_hand},
        {ROOM_WPN, wpn_hand},
        {ROOM_WPN, wpn_old_hand},
        {ROOM_888, pacific_hand},
        {ROOM_IPOKER, ipoker_session(ipoker_game)},
        {ROOM_PARTYPOKER, partypoker_hand},
        {ROOM_POKERTH, pokerth_hand},
        {ROOM_OTHER, open_hand},
        {ROOM_POKERSTARS, sample_file("stars-french")},
        {ROOM_POKERSTARS, sample_file("stars-portuguese")},
        {ROOM_POKERSTARS, sample_file("stars-russian")},
        {ROOM_POKERSTARS, sample_file("stars-skin-hand")},
        {ROOM_POKERSTARS, sample_file("pppoker")},
        {ROOM_GGPOKER, sample_file("clubgg")},
        {ROOM_WPN, sample_file("wpn-bomb-pot")},
        {ROOM_IPOKER, sample_file("ipoker-root")},
        {ROOM_IGNITION, sample_file("ignition")},
        {ROOM_IGNITION, sample_file("ignition-tournament")},
        {ROOM_COINPOKER, sample_file("coinpoker")},
        {ROOM_COINPOKER, sample_file("coinpoker-all-in")},
        {ROOM_BETCLIC, sample_file("betclic")},
        {ROOM_BETCLIC, sample_file("betclic-spin")},
        {ROOM_UNIBET, sample_file("unibet")},
    };
    for (size_t i = 0; i < COUNT_OF(seeds); i++)
        if (target->run == run_framing)
            take(context, text("%s%s", seeds[i].hand, seeds[i].hand));
        else if (seeds[i].room == target->room)
            take(context, seeds[i].hand);
    if (target->run == run_framing)
        seed_summaries_and_notes(target, take, context);
}

static void seed_titles(const struct fuzz_target *target, seed_taker *take, void *context) {
    static const char *const titles[] = {
        "Mizar - $0.05/$0.10 USD - No Limit Hold'em - Logged In as Cy",
        "Owl - Blinds 100/200 Ante 25 - Tournament 3900000123 Table 12 - Logged In as Cy",
        "Winamax Owl(912345678)(#0012)",
        "Owl - $500 GTD, Table 3 - No Limit Holdem - (35500456)",
        "Tour NLH 50+5 Owl ID #28300123 Table #7 Blinds: 200/400",
        "Mizar 817700123 | NL Hold'em | €0.01/€0.02",
        "PokerTH 1.1.2 - The Open-Source Texas Holdem Engine",
    };
    for (size_t i = 0; i < COUNT_OF(titles); i++)
        take(context, titles[i]);
}

static void seed_layouts(const struct fuzz_target *target, seed_taker *take, void *context) {
    struct names files = {0};
    folder_list(SOURCE_DIR "/layouts", &files);
    for (size_t i = 0; i < files.count; i++)
        if (span_has(span_of(files.items[i]), ".ini"))
            take(context, read_file(text(SOURCE_DIR "/layouts/%s", files.items[i])));
    names_destroy(&files);
}

static void seed_summaries_and_notes(const struct fuzz_target *target, seed_taker *take,
                                     void *context) {
    take(context, summary_text(1, 9, 3, 2));
    take(context,
         "Winamax Poker - Tournament summary : Owl(912345678)\nPlayer : Cy\nBuy-In : 0.80€ + 1€ + "
         "0.20€\n"
         "Registered players : 70\nYou finished in 3rd place\nYou won 4€ + Bounty 0.50€\n");
    take(context,
         "Tournament #5, Spin&Gold, Hold'em No Limit\nBuy-in: $1\n3 Players\nTotal Prize Pool: $2\n"
         "1st : Hero, $2\nYou finished in 1st place.\n");
    take(context,
         "***** Cassava Tournament Summary *****\nTournament ID: 65300123\nBuy-In: $0.90 + $0.10\n"
         "Cy finished 3/6 and won $2\n");
    take(context, ipoker_header);
    take(context, sample_file("wpn-summary"));
    take(context, sample_file("unibet-summary"));
    take(context, sample_file("stars-skin-summary"));
    take(context, "room,player,note\npokerstars,Ada,\"limps \"\"aces\"\"\"\n");
    take(context, "<notes version=\"1\"><labels><label id=\"0\">Fish</label></labels>"
                  "<note player=\"Ada\" label=\"0\">limps</note></notes>");
}

const struct fuzz_target fuzz_targets[] = {
    {"pokerstars", run_reader, seed_hands, ROOM_POKERSTARS},
    {"winamax", run_reader, seed_hands, ROOM_WINAMAX},
    {"wpn", run_reader, seed_hands, ROOM_WPN},
    {"888", run_reader, seed_hands, ROOM_888},
    {"ipoker", run_reader, seed_hands, ROOM_IPOKER},
    {"ggpoker", run_reader, seed_hands, ROOM_GGPOKER},
    {"partypoker", run_reader, seed_hands, ROOM_PARTYPOKER},
    {"pokerth", run_reader, seed_hands, ROOM_POKERTH},
    {"ignition", run_reader, seed_hands, ROOM_IGNITION},
    {"coinpoker", run_reader, seed_hands, ROOM_COINPOKER},
    {"betclic", run_reader, seed_hands, ROOM_BETCLIC},
    {"unibet", run_reader, seed_hands, ROOM_UNIBET},
    {"open_hand_history", run_reader, seed_hands, ROOM_OTHER},
    {"framing", run_framing, seed_hands, 0},
    {"titles", run_title, seed_titles, 0},
    {"layouts", run_layout, seed_layouts, 0},
    {"where", run_where, seed_where, 0},
    {"statistics", run_statistics, seed_statistics, 0},
    {"summaries_and_notes", run_summaries_and_notes, seed_summaries_and_notes, 0},
    {0},
};
