// PokerStars' format under other brands and in other languages, and what is said of a file that is
// not read.
#include "core/base/text.h"
#include "tail/content.h"
#include "tests/support/rooms.h"

static const char *room_and_hero(const char *hand) {
    const struct facts *facts = read_hand(hand);
    return text("%s %.*s", scope_name(facts->header.scope, SCOPE_ROOM),
                SPAN_ARGS(facts->players[facts->hero].name));
}

static void a_skin_of_any_brand_is_pokerstars(void **state) {
    static const char *const brands[] = {"Betfair",   "Sky Poker",       "Paddy Power Zoom",
                                         "Riverside", "Riverside Poker", "Riverside.it Home Game"};
    for (size_t i = 0; i < COUNT_OF(brands); i++) {
        const char *hand = edited(sample_file("stars-skin-hand"), "Betfair", brands[i]);
        assert_string_equal(room_and_hero(hand), "pokerstars Wren");
        assert_string_equal(results_of(hand), "Orrin btn -0.30, Wren sb 0.40, Tamsin bb -0.10");
        const struct batch *summary =
            batch_of(edited(sample_file("stars-skin-summary"), "Betfair", brands[i]));
        assert_true(summary->summary_count == 1 && summary->summaries->room == ROOM_POKERSTARS);
        assert_string_equal(summary->summaries->tournament, "4100000203");
    }
}

static void another_sites_brand_keeps_its_players_apart(void **state) {
    const char *hand = sample_file("stars-skin-hand");
    assert_string_equal(room_and_hero(edited(hand, "Betfair", "Upoker")), "other Wren@Upoker");
    assert_string_equal(room_and_hero(edited(hand, "Betfair", "Winamax")), "winamax Wren");
    assert_string_equal(room_and_hero(edited(hand, "Betfair", "GGPoker")), "ggpoker Wren");
    assert_string_equal(room_and_hero(edited(hand, "Betfair Hand #270000000", "Riverside Hand #")),
                        "other Wren@Riverside");
    assert_true(read_hand(edited(hand, "Betfair", "Bovada"))->players[0].alias);
}

// `plain_hand` in other words, which must read as it does.
static void check_translation(const char *hand) {
    const struct facts *facts = read_hand(hand), *english = read_hand(plain_hand);
    assert_true(span_equals(buffer_span(&facts->record), buffer_span(&english->record)));
    assert_true(span_is(facts->header.id, "7001") && span_is(facts->header.table, "Mizar"));
    assert_int_equal(facts->hero, english->hero);
    assert_int_equal(facts->header.played_at, english->header.played_at);
}

static void french_may_be_whole_or_only_in_the_header(void **state) {
    const char *hand = sample_file("stars-french");
    assert_string_equal(results_of(hand), "Orrin btn 0, Wren sb 200, Tamsin bb -200");
    assert_int_equal(read_hand(hand)->header.scope.part[SCOPE_MONEY], MONEY_PLAY);
    assert_string_equal(results_of(edited(hand, " :", NO_BREAK_SPACE ":")), results_of(hand));
    check_translation(edited(
        plain_hand, "PokerStars Hand #7001", "Main PokerStars n°7001 ", "Seat #1 is the button",
        "Siège #1 est au bouton.", "Seat ", "Siège ", "in chips", "en jetons", "posts small blind",
        "met la petite blind.", "posts big blind", "met la grosse blind.", "Dealt to",
        "Distribuées à", "raises $0.20 to", "relance. $0.20 à", ": folds", " : se couche.", "calls",
        "suit.", "checks", "parole.", "bets", "mise.", "Uncalled bet", "Mise non suivie",
        "returned to", "retournée à", "collected $0.62 from", "a remporté $0.62 du", "SUMMARY",
        "SYNTHÈSE", "Total pot", "Pot total"));
}

static void portuguese_has_its_tournaments(void **state) {
    const char *hand = sample_file("stars-portuguese");
    assert_string_equal(results_of(hand), "Orrin btn 0, Wren sb 20, Tamsin bb -20");
    assert_true(span_is(read_hand(hand)->header.tournament, "4100000312"));
    assert_int_equal(read_hand(hand)->header.level, 1);
    assert_int_equal(read_hand(hand)->header.scope.part[SCOPE_MONEY], MONEY_REAL);
    assert_string_equal(
        results_of(edited(hand, "ã", "\xE3", "Ã", "\xC3", "Á", "\xC1", "é", "\xE9", "í", "\xED")),
        results_of(hand));
    check_translation(
        edited(plain_hand, "PokerStars Hand", "Mão PokerStars", "Table", "Mesa", "Seat ", "Lugar ",
               "is the button", "é o botão", "in chips", "em fichas", "posts", "paga o",
               "Dealt to Cy", "Cy recebe", "raises $0.20 to", "aumenta $0.20 para", "folds",
               "desiste", "calls", "iguala", "checks", "passa", "bets", "aposta", "Uncalled bet",
               "Aposta não-igualada", "returned to", "voltou para", "collected $0.62 from pot",
               "recebeu $0.62 do pote", "SUMMARY", "SUMÁRIO", "Total pot", "Total pote"));
}

static void russian_parts_a_raises_amounts_by_a_space(void **state) {
    const char *hand = sample_file("stars-russian");
    assert_string_equal(results_of(hand), "Orrin btn 0, Wren sb 0.10, Tamsin bb -0.10");
    const char *chips = edited(hand, "$0.05", "50", "$0.10", "100", "$0.20", "200", "$0.30", "300",
                               "$10", "5000", " USD", "", "$0", "0");
    assert_string_equal(results_of(chips), "Orrin btn 0, Wren sb 100, Tamsin bb -100");
    assert_int_equal(
        read_hand(edited(hand, "12.04.2026 21:30:00 EET [", "", "ВВ]", "ВВ"))->header.played_at,
        1776018600);
    check_translation(edited(
        plain_hand, "PokerStars Hand #", "Раздача PokerStars №", "Hold'em No Limit",
        "Холдем Безлимитный", "Table", "Стол", "Seat #1 is the button", "Баттон на месте №1",
        "Seat", "Место", "in chips", "фишек", "posts small blind", "ставит малый блайнд",
        "posts big blind", "ставит большой блайнд", "Dealt to", "Карты", "raises $0.20 to",
        "делает рейз $0.20", "folds", "делает фолд", "calls", "делает колл", "checks", "делает чек",
        "bets", "делает бет", "FLOP", "ФЛОП", "Uncalled bet", "Неуравненная ставка", "returned to",
        "возвращается игроку", "collected $0.62 from pot", "получил $0.62 ( банк)", "SUMMARY",
        "ИТОГ", "Total pot", "Общий банк"));
}

static void another_sites_format_is_not_taken_for_a_rooms(void **state) {
    const char *old = "Full Tilt Poker Game #7: Table Mizar (6 max) - $1/$2 - No Limit Hold'em\n";
    struct error why;
    assert_null(room_recognise(span_of(old)));
    content_of(span_of(old), &why);
    assert_contains(why.message, "Full Tilt before 2016");
}

static void only_a_foreign_file_is_told_to_choose_english(void **state) {
    static const struct {
        const char *contents, *said;
        bool foreign;
    } files[] = {
        {"Spiel 7\nKarten an Cy [Qs 9d]\nCy: geht mit\n", "looks like hands", true},
        {"***** Historial de manos 7 *****\n", "888poker's or partypoker's", true},
        {"Atlantis deal 7\nDealt to Cy [Qs 9d]\nCy: calls\n", "no header of a room", false},
        {"GAME #7 Version:26 Texas Hold'em NL\nCy: Fold\n", "iPoker's text export", false},
        {"PokerStars Torneio #7\nBuy-In: $5\n", "summary", true},
        {"Atlantis Cup\nBuy-In: $5\n", "tournament summary", false},
        {"<!DOCTYPE html>\n<html>", "web page", false},
        {"<root><a/></root>", "XML", false},
        {"{\"a\": 1}", "JSON", false},
        {"%PDF-1.7", "PDF", false},
        {"milk\neggs\n", "no hand or summary", false},
    };
    for (size_t i = 0; i < COUNT_OF(files); i++) {
        struct error why;
        assert_int_equal(content_of(span_of(files[i].contents), &why), CONTENT_UNKNOWN);
        assert_contains(why.message, files[i].said);
        assert_int_equal(strstr(why.message, "English") != NULL, files[i].foreign);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        TEST(a_skin_of_any_brand_is_pokerstars),
        TEST(another_sites_brand_keeps_its_players_apart),
        TEST(french_may_be_whole_or_only_in_the_header),
        TEST(portuguese_has_its_tournaments),
        TEST(russian_parts_a_raises_amounts_by_a_space),
        TEST(another_sites_format_is_not_taken_for_a_rooms),
        TEST(only_a_foreign_file_is_told_to_choose_english),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
