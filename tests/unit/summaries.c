// Each room's tournament summaries. All are invented.
#include "core/rooms/framer.h"
#include "core/rooms/summary.h"
#include "tests/support/hands.h"

static struct summary read_as(enum room_id room, const char *contents, const char *hero) {
    struct map heroes = MAP_OF(bool);
    struct summary summaries[8];
    size_t count = 0;
    map_add(&heroes, span_of(hero));
    struct framer framer;
    framer_start(&framer, span_of(contents), NULL);
    for (struct frame frame; framer_next(&framer, &frame) && count < COUNT_OF(summaries);) {
        require(frame.room->id == room);
        require(summary_read(&summaries[count++], room, frame.text, span_of(""), &heroes));
    }
    map_clear(&heroes);
    require(count);
    return summaries_combine(summaries, count);
}

// As "USD 2x 22 won 40+5 place 3/45", and then any ticket or gap.
static const char *result_of(struct summary s) {
    return text("%s %dx %s won %s+%s place %d/%d%s%s%s%s", s.unit, s.entries,
                money_format(s.cost).text, money_format(s.prize).text,
                money_format(s.bounties).text, s.place, s.entrants, s.ticket[0] ? " " : "",
                s.ticket, s.gap ? ": " : "", s.gap ? s.gap : "");
}

#define assert_result(room, contents, expected)                                                    \
    assert_string_equal(result_of(read_as(room, contents, "")), expected)

static const char stars[] = "\xEF\xBB\xBFPokerStars Tournament #3900000123, No Limit Hold'em\r\n"
                            "Buy-In: $10.00/$1.00 USD\r\n5 players\r\n"
                            "Total Prize Pool: $1500.00 USD \r\n"
                            "Tournament started 2026/03/14 20:00:00 UTC\r\n\r\n"
                            "  1: Ada (Peru), still playing\r\n"
                            "  2: Bo (a), b) (Chile), still playing\r\n"
                            "  3: Cy [2] (Iran (Islamic Republic)), $1,040.50 (20%)\r\n"
                            "  4: Di (Korea, Republic of), \r\n  5: Cy (Iran), \r\n  6: Ed (), \r\n"
                            "\r\nYou finished in 3rd place (eliminated at hand #7001).\r\n";

static void pokerstars_takes_the_prize_at_the_players_place(void **state) {
    struct summary summary = read_as(ROOM_POKERSTARS, stars, "");
    assert_string_equal(summary.id, "3900000123");
    assert_int_equal(summary.started_at, 1773518400);
    assert_int_equal(summary.places_paid, 3);
    assert_string_equal(result_of(summary), "USD 2x 22 won 1040.50+0 place 3/6");
    assert_result(ROOM_POKERSTARS, replaced(stars, "in 3rd", "in 4th"),
                  "USD 1x 11 won 0+0 place 4/6");
    assert_result(ROOM_POKERSTARS,
                  text("%sYou made 2 re-entries for a total of $22.00.\nYou made 3 rebuys and 1 "
                       "addons for a total of USD 1,040.00.\nYou collected 2 bounties for a total "
                       "of USD 7.50.\n",
                       stars),
                  "USD 3x 1073 won 1040.50+7.50 place 3/6");
}

static void pokerstars_without_a_place_needs_the_players_name(void **state) {
    const char *unplaced = replaced(stars, "in 3rd place", "the tournament");
    assert_string_equal(result_of(read_as(ROOM_POKERSTARS, unplaced, "Cy")),
                        "USD 2x 22 won 1040.50+0 place 3/6");
    assert_int_equal(read_as(ROOM_POKERSTARS, unplaced, "Di").place, 4);
    assert_contains(read_as(ROOM_POKERSTARS, unplaced, "Ada").gap, "still playing");
    assert_contains(read_as(ROOM_POKERSTARS, replaced(stars, "in 3rd", "in 2nd"), "").gap,
                    "what your place won");
    assert_contains(read_as(ROOM_POKERSTARS, unplaced, "Zed").gap, "which finisher");
    const char *watched =
        replaced(stars, "You finished in 3rd place",
                 "There are no statistics because you did not play in this tournament");
    assert_true(read_as(ROOM_POKERSTARS, watched, "").only_watched);
}

static void tickets_and_points_are_never_cash(void **state) {
    const char *seat = replaced(stars, "$1,040.50 (20%)", " (qualified for the target tournament)");
    assert_result(ROOM_POKERSTARS, seat,
                  "USD 2x 22 won 0+0 place 3/6 Seat in the target tournament");
    assert_true(read_as(ROOM_POKERSTARS, seat, "").satellite);
    assert_result(ROOM_POKERSTARS, replaced(stars, "$1,040.50 (20%)", "$109 Night Owl ticket"),
                  "USD 2x 22 won 0+0 place 3/6 $109 Night Owl ticket");
    assert_result(ROOM_POKERSTARS, replaced(seat, "$10.00/$1.00 USD", "100 FPP"),
                  "points 2x 200 won 0+0 place 3/6 Seat in the target tournament");
    assert_contains(
        read_as(ROOM_POKERSTARS, replaced(stars, "$10.00/$1.00 USD", "100 FPP"), "").gap,
        "different currencies");
    assert_result(ROOM_POKERSTARS, replaced(stars, "Buy-In: $10.00/$1.00 USD", "Freeroll"),
                  "USD 2x 0 won 1040.50+0 place 3/6");
}

static bool denies_spin(const char *players, const char *pool) {
    struct summary summary = read_as(
        ROOM_POKERSTARS,
        text("PokerStars Tournament #1, No Limit Hold'em\nBuy-In: $0.92/$0.08 USD\n%s players\n"
             "Total Prize Pool: %s\n",
             players, pool),
        "");
    return summary_denies_spin(&summary);
}

static void a_spin_has_three_players_and_a_multiple_of_the_buy_in(void **state) {
    assert_false(denies_spin("3", "$2.00 USD"));
    assert_false(denies_spin("3", "Night Owl ticket"));
    assert_true(denies_spin("3", "$2.76 USD"));
    assert_true(denies_spin("100", "$92.00 USD"));
}

static void bounties_are_read_from_a_hand(void **state) {
    struct span hand = span_of("Cy wins the $2 bounty for eliminating Ada\n"
                               "Cy wins $0.25 for eliminating Bo and their own bounty increases by "
                               "$0.25 to $1\nCy, Di split the $1 bounty for eliminating Ed\n"
                               "Cyd wins the $8 bounty for eliminating Flo\n"
                               "Di said, \"Cy wins the $9 bounty for eliminating me\"\n"
                               "Cy wins the tournament and receives $50 - congratulations!\n");
    assert_int_equal(bounties_in_hand(hand, span_of("Cy")), 375); // with the winner's own
}

static const char winamax[] =
    "Winamax Poker - Tournament summary : Night Owl (KO)(912345678) - Late Registration\n"
    "Player : Cy\nBuy-In : 0.80€ + 1€ + 0.20€\nRegistered players : 70\nMode : tt\n"
    "Type : knockout\nPrizepool : 124€\nTournament started 2026/03/14 20:00:00 UTC\n"
    "You played 19min 34s \nYou finished in 63th place\nYou won Bounty 0.50€\n\n";

static void winamax_sums_entries_but_not_a_block_written_twice(void **state) {
    const char *second = replaced(replaced(replaced(winamax, "63th", "2nd"), ": 70", ": 80"),
                                  "Bounty 0.50€", "34.79€ + Bounty 17.40€");
    const char *both = text("%s%s", winamax, second);
    assert_result(ROOM_WINAMAX, both, "EUR 2x 4 won 34.79+17.90 place 2/80");
    assert_result(ROOM_WINAMAX, text("%s\n%s", winamax, winamax),
                  "EUR 1x 2 won 0+0.50 place 63/70");
    assert_result(ROOM_WINAMAX, text("%s%s%s", second, both, both),
                  "EUR 2x 4 won 34.79+17.90 place 2/80");
    assert_result(ROOM_WINAMAX, text("%s%s", replaced(second, "2nd", "71st"), winamax),
                  "EUR 2x 4 won 34.79+17.90 place 71/80");

    struct summary grown = read_as(ROOM_WINAMAX, both, "");
    assert_string_equal(grown.name, "Night Owl (KO)");
    assert_true(grown.knockout);
}

static void winamax_rebuys_tickets_and_missing_places(void **state) {
    assert_result(ROOM_WINAMAX,
                  replaced(winamax, "Mode",
                           "Rebuy cost : 1€ + 0.10€\nAddon cost : 5€\nYour rebuys : "
                           "2\nYour addons : 1\nTotal rebuys : 50\nMode"),
                  "EUR 1x 9.20 won 0+0.50 place 63/70");
    assert_result(ROOM_WINAMAX, replaced(winamax, "Bounty 0.50€", "1€ + Ticket 10€"),
                  "EUR 1x 2 won 1+0 place 63/70 Ticket 10€");
    assert_result(ROOM_WINAMAX, replaced(winamax, "63th place\nYou won Bounty 0.50€", "... place"),
                  "EUR 1x 2 won 0+0 place 0/70: the summary states no finish");
    assert_result(
        ROOM_WINAMAX,
        replaced(replaced(winamax, "0.80€ + 1€ + 0.20€", "18 + 2"), "Bounty 0.50€", "42.50"),
        "play 1x 20 won 42.50+0 place 63/70");
    assert_true(read_as(ROOM_WINAMAX, replaced(winamax, "Night Owl", "Expresso"), "").spin);
    assert_true(
        read_as(ROOM_WINAMAX, replaced(winamax, "\nType : knockout", "Type : qualifier"), "")
            .satellite);
}

static void ggpoker_counts_re_entries(void **state) {
    const char *spin =
        "Tournament #221000123, Spin&Gold #3, Hold'em No Limit\nBuy-in: $1\n3 Players\n"
        "Total Prize Pool: $2\nTournament started 2026/03/14 20:00:00 \n"
        "1st : Hero, $2\nYou finished in 1st place.\n";
    assert_result(ROOM_GGPOKER, spin, "USD 1x 1 won 2+0 place 1/3");
    assert_true(read_as(ROOM_GGPOKER, spin, "").spin);
    assert_result(
        ROOM_GGPOKER,
        "Tournament #221000124, Owl, Late, Hold'em No Limit\nBuy-in: $4.6+$0.4\n900 Players\n"
        "12th : Hero, $1,031.5\nYou made 2 re-entries and received a total of $1,031.5.\n",
        "USD 3x 15 won 1031.50+0 place 12/900");
}

static void a_first_day_wins_its_bounties_and_no_ticket(void **state) {
    const char *advanced = sample_file("gg-day1-advanced"), *bust = sample_file("gg-day1-bust");
    assert_result(ROOM_GGPOKER, advanced, "USD 3x 36 won 9.35+0 place 61/812");
    assert_result(ROOM_GGPOKER, replaced(advanced, "Entry$9.35", "Entry"),
                  "USD 3x 36 won 0+0 place 61/812");
    assert_result(ROOM_GGPOKER, replaced(advanced, "$0 Entry$9.35", "48,300 chips"),
                  "USD 3x 36 won 0+0 place 61/812");
    assert_result(ROOM_GGPOKER, bust, "USD 3x 36 won 0+0 place 530/812");
    assert_result(ROOM_GGPOKER, replaced(bust, "total of 0 chips", "total of $3"),
                  "USD 3x 36 won 3+0 place 530/812");
    assert_result(ROOM_GGPOKER, replaced(bust, "0 chips", "$55 Entry"),
                  "USD 3x 36 won 0+0 place 530/812 $55 Entry");
    assert_true(read_as(ROOM_GGPOKER, advanced, "").advanced);
    assert_false(read_as(ROOM_GGPOKER, advanced, "").satellite);
    assert_false(read_as(ROOM_GGPOKER, bust, "").satellite);
}

#define HEADING_888 "***** Cassava Tournament Summary *****\n"

static const char eight88[] =
    HEADING_888 "Tournament ID: 65300123\nBuy-In: $5 + $0.50\nCy finished 3/60 and won $20\n";

static void check_not_understood(enum room_id room, const char *contents, const char *part) {
    struct summary summary = read_as(room, contents, "");
    assert_non_null(summary.gap);
    assert_string_equal(summary.odd_text, part);
    assert_string_equal(summary.ticket, "");
}

static void an_unknown_prize_or_amount_makes_the_result_unknown(void **state) {
    const struct {
        enum room_id room;
        const char *summary, *prize;
    } rooms[] = {
        {ROOM_POKERSTARS, stars, "$1,040.50 (20%)"},
        {ROOM_WINAMAX, winamax, "Bounty 0.50€"},
        {ROOM_GGPOKER, sample_file("gg-day1-bust"), "0 chips"},
        {ROOM_888, eight88, "$20"},
    };
    for (size_t i = 0; i < COUNT_OF(rooms); i++) {
        enum room_id room = rooms[i].room;
        const char *summary = rooms[i].summary;
        check_not_understood(room, replaced(summary, rooms[i].prize, "a hat"), "a hat");
        check_not_understood(room, replaced(summary, rooms[i].prize, "T$5"), "T$5");
        check_not_understood(room, text("%sYou also took $7 home\n", summary),
                             "You also took $7 home");
        check_not_understood(room, text("%sJackpot: 7,50 €\n", summary), "Jackpot: 7,50 €");
        assert_null(read_as(room, text("%sSee you at table 7\n", summary), "").gap);
    }
    check_not_understood(ROOM_888, replaced(eight88, "$0.50", "$0.50 (and $2 later)"),
                         "$5 + $0.50 (and $2 later)");
    assert_result(ROOM_888, replaced(eight88, "$20", "$20 and a $11 ticket"),
                  "USD 1x 5.50 won 20+0 place 3/60 a $11 ticket");
    assert_contains(read_as(ROOM_888, text("%sCy performed 2 rebuys\n", eight88), "").gap,
                    "no price");
    const char *credit = text("%sA $1,040.50 award has been credited to your account.\n", stars);
    assert_null(read_as(ROOM_POKERSTARS, credit, "").gap);
    assert_non_null(read_as(ROOM_POKERSTARS, replaced(credit, "A $1,0", "A $2,0"), "").gap);
}

static void eight88_follows_the_clients_locale(void **state) {
    assert_result(ROOM_888,
                  HEADING_888
                  "Tournament ID: 65300123\n"
                  "Buy-In: 0,90 € + 0,10 €\nRebuy: 0,90 €\nAdd-On: 2 €\nCy performed 2 rebuys\n"
                  "Cy performed 1 add-ons\nCy finished 3/60 and won 1.204,50 €\n",
                  "EUR 1x 4.80 won 1204.50+0 place 3/60");
    assert_result(ROOM_888,
                  HEADING_888
                  "Tournament ID: 65300124\nBuy-In: Free\nCy finished 9/60 and won $0.30\n",
                  "USD 1x 0 won 0.30+0 place 9/60");
}

static void ipoker_reads_the_sessions_header(void **state) {
    const char *header =
        "<session sessioncode=\"1\"><general><mode>real</mode><tablename>Owl, 770000123</tablename>"
        "<currency>EUR</currency><tournamentname>Owl &amp; Cat</tournamentname>"
        "<place>8</place><buyin>€5+€0,50</buyin><totalbuyin>€15,50</totalbuyin>"
        "<win>113,92</win></general>";
    struct summary summary = read_as(ROOM_IPOKER, header, "");
    assert_string_equal(summary.id, "770000123");
    assert_string_equal(summary.name, "Owl & Cat");
    assert_int_equal(summary.buy_in, 550);
    assert_string_equal(result_of(summary), "EUR 1x 15.50 won 113.92+0 place 8/0");
    assert_contains(read_as(ROOM_IPOKER, replaced(header, ">8<", ">N/A<"), "").gap, "no finish");
    assert_int_equal(read_as(ROOM_IPOKER, replaced(header, "€5+€0,50", "Pts 90"), "").buy_in, 1550);
}

static const char *wpn_result(const char *ots, const char *path, const char *hero) {
    struct map heroes = MAP_OF(bool);
    struct summary summary;
    map_add(&heroes, span_of(hero));
    require(summary_read(&summary, ROOM_WPN, span_of(ots), span_of(path), &heroes));
    map_clear(&heroes);
    return result_of(summary);
}

static void wpn_has_the_buy_in_and_the_entry_in_the_files_name(void **state) {
    const char *ots = sample_file("wpn-summary"),
               *name = "TS20260412 T37000001 E1 NL Hold'em $5.00 + $0.50.ots";
    assert_string_equal(wpn_result(ots, name, "Wren"), "USD 1x 5.50 won 15+0 place 1/3");
    assert_string_equal(wpn_result(ots, text("TournamentSummary/Orrin/%s", name), "Wren"),
                        "USD 1x 5.50 won 0+0 place 2/3");
    assert_string_equal(
        wpn_result(ots, "TS20260412_T37000001_E3_NL_Hold_em_5.00__0.50 (1).ots", "Wren"),
        "USD 3x 16.50 won 15+0 place 1/3");
    assert_string_equal(wpn_result(replaced(ots, "Tamsin", "Wren"), name, "Wren"),
                        "USD 2x 11 won 15+0 place 1/3");
    assert_string_equal(
        wpn_result(replaced(ots, "15,\"ticket_value\":0", "0,\"ticket_value\":16.5"), name, "Wren"),
        "USD 1x 5.50 won 0+0 place 1/3 Ticket worth 16.50 USD");
    assert_contains(wpn_result(ots, name, "Cy"), "which finisher is you");
    assert_contains(wpn_result(ots, replaced(name, "T37000001", "T37000002"), "Wren"), "no buy-in");
}

static void a_skin_and_unibet_have_summaries_of_their_own(void **state) {
    assert_result(ROOM_POKERSTARS, sample_file("stars-skin-summary"), "USD 1x 2 won 6+0 place 1/3");
    assert_result(ROOM_UNIBET, sample_file("unibet-summary"), "EUR 1x 2 won 6+0 place 1/3");
    assert_true(read_as(ROOM_UNIBET, sample_file("unibet-summary"), "").spin);
}

// A copy may have been taken while its file was being written.
static void a_copy_cut_anywhere_changes_no_result(void **state) {
    const char *const texts[] = {[ROOM_POKERSTARS] = stars + strlen("\xEF\xBB\xBF"),
                                 [ROOM_WINAMAX] = winamax,
                                 [ROOM_888] = eight88,
                                 [ROOM_GGPOKER] = sample_file("gg-day1-advanced")};
    for (enum room_id room = 0; room < COUNT_OF(texts); room++)
        for (size_t size = 0; texts[room] && texts[room][size]; size++) {
            struct summary whole = read_as(room, texts[room], ""), both[] = {whole, whole};
            if (!summary_read(&both[size % 2], room, (struct span){texts[room], size}, span_of(""),
                              NULL))
                continue;
            assert_string_equal(both[size % 2].id, whole.id);
            assert_string_equal(result_of(summaries_combine(both, 2)), result_of(whole));
        }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        TEST(pokerstars_takes_the_prize_at_the_players_place),
        TEST(pokerstars_without_a_place_needs_the_players_name),
        TEST(tickets_and_points_are_never_cash),
        TEST(a_spin_has_three_players_and_a_multiple_of_the_buy_in),
        TEST(bounties_are_read_from_a_hand),
        TEST(winamax_sums_entries_but_not_a_block_written_twice),
        TEST(winamax_rebuys_tickets_and_missing_places),
        TEST(ggpoker_counts_re_entries),
        TEST(a_first_day_wins_its_bounties_and_no_ticket),
        TEST(an_unknown_prize_or_amount_makes_the_result_unknown),
        TEST(eight88_follows_the_clients_locale),
        TEST(ipoker_reads_the_sessions_header),
        TEST(wpn_has_the_buy_in_and_the_entry_in_the_files_name),
        TEST(a_skin_and_unibet_have_summaries_of_their_own),
        TEST(a_copy_cut_anywhere_changes_no_result),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
