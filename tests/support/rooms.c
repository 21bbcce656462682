#include "tests/support/rooms.h"

const char winamax_hand[] = "Winamax Poker - CashGame - HandId: #501-7-1773518709 - Holdem no "
                            "limit (0.05€/0.10€) - 2026/03/14 20:05:09 UTC\n"
                            "Table: 'Lisbon 04' 5-max (real money) Seat #1 is the button\n"
                            "Seat 1: Zoé (10€)\n"
                            "Seat 3: Bo (10€)\n"
                            "Seat 4: Cy (10€)\n"
                            "*** ANTE/BLINDS ***\n"
                            "Bo posts small blind 0.05€\n"
                            "Cy posts big blind 0.10€\n"
                            "Dealt to Cy [Qs 9d]\n"
                            "*** PRE-FLOP *** \n"
                            "Zoé raises 0.20€ to 0.30€\n"
                            "Bo folds\n"
                            "Cy calls 0.20€\n"
                            "*** FLOP *** [2c 7d Ks]\n"
                            "Cy checks\n"
                            "Zoé bets 0.40€\n"
                            "Cy folds\n"
                            "Zoé collected 1.02€ from pot\n"
                            "*** SUMMARY ***\n"
                            "Total pot 1.02€ | Rake 0.03€\n"
                            "Board: [2c 7d Ks]\n"
                            "Seat 1: Zoé (button) won 1.02€\n\n\n";

const char wpn_hand[] = "Hand #7001 - Holdem(No Limit) - $0.05/$0.10 - 2026/03/14 20:05:09 UTC\n"
                        "Redfield 6-max Seat #1 is the button\n"
                        "Seat 1: Zoé ($10.00)\n"
                        "Seat 3: Bo ($10.00)\n"
                        "Seat 4: Cy ($10.00)\n"
                        "Bo posts the small blind $0.05\n"
                        "Cy posts the big blind $0.10\n"
                        "*** HOLE CARDS ***\n"
                        "Dealt to Cy [Qs 9d]\n"
                        "Zoé raises $0.30 to $0.30\n"
                        "Bo folds\n"
                        "Cy calls $0.20\n"
                        "*** FLOP *** [2c 7d Ks]\n"
                        "Main pot $0.62 | Rake $0.03\n"
                        "Cy checks\n"
                        "Zoé bets $0.40\n"
                        "Cy folds\n"
                        "Uncalled bet ($0.40) returned to Zoé\n"
                        "*** SUMMARY ***\n"
                        "Total pot $0.62 | Rake $0.02 | JP Fee $0.01\n"
                        "Seat 1: Zoé did not show and won $0.62\n\n";

const char wpn_old_hand[] =
    "Game started at: 2026/3/14 20:5:9\n"
    "Game ID: 7002 0.05/0.10 Redfield (Hold'em)\n"
    "Seat 1 is the button\n"
    "Seat 1: Zoé (10).\n"
    "Seat 3: Bo (10).\n"
    "Seat 4: Cy (10).\n"
    "Player Bo has small blind (0.05)\n"
    "Player Cy has big blind (0.10)\n"
    "Player Cy received card: [Qs]\n"
    "Player Cy received card: [9d]\n"
    "Player Zoé raises (0.30)\n"
    "Player Bo folds\n"
    "Player Cy calls (0.20)\n"
    "*** FLOP ***: [2c 7d 10s]\n"
    "Player Cy checks\n"
    "Player Zoé bets (0.40)\n"
    "Player Cy folds\n"
    "Uncalled bet (0.40) returned to Zoé\n"
    "------ Summary ------\n"
    "Pot: 0.62. Rake 0.03\n"
    "*Player Zoé mucks (does not show cards). Bets: 0.30. Collects: 0.62. Wins: 0.32.\n"
    "Game ended at: 2026/3/14 20:6:0\n\n";

const char pacific_hand[] = "#Game No : 7001\n"
                            "***** 888poker Hand History for Game 7001 *****\n"
                            "$0.05/$0.10 Blinds No Limit Holdem - *** 14 03 2026 20:05:09\n"
                            "Table Redfield 6 Max (Real Money)\n"
                            "Seat 1 is the button\n"
                            "Total number of players : 3\n"
                            "Seat 1: Zoé ( $10 )\n"
                            "Seat 4: Bo ( $10 )\n"
                            "Seat 9: Cy ( $10 )\n"
                            "Bo posts small blind [$0.05]\n"
                            "Cy posts big blind [$0.10]\n"
                            "** Dealing down cards **\n"
                            "Dealt to Cy [ Qs, 9d ]\n"
                            "Zoé raises [$0.30]\n"
                            "Bo folds\n"
                            "Cy calls [$0.20]\n"
                            "** Dealing flop ** [ 2c, 7d, Ks ]\n"
                            "Cy checks\n"
                            "Zoé bets [$0.40]\n"
                            "Cy folds\n"
                            "** Summary **\n"
                            "Zoé collected [ $0.62 ]\n\n\n";

const char ggpoker_hand[] =
    "Poker Hand #RC7001: Hold'em No Limit ($0.05/$0.1) - 2026/03/14 20:05:09\n"
    "Table 'RushAndCash1' 6-max Seat #1 is the button\n"
    "Seat 1: Zoé ($10 in chips)\n"
    "Seat 3: Bo ($10 in chips)\n"
    "Seat 4: Cy ($10 in chips)\n"
    "Bo: posts small blind $0.05\n"
    "Cy: posts big blind $0.1\n"
    "*** HOLE CARDS ***\n"
    "Dealt to Zoé \n"
    "Dealt to Cy [Qs 9d]\n"
    "Zoé: raises $0.2 to $0.3\n"
    "Bo: folds\n"
    "Cy: calls $0.2\n"
    "*** FLOP *** [2c 7d Ks]\n"
    "Cy: checks\n"
    "Zoé: bets $0.4\n"
    "Cy: folds\n"
    "Uncalled bet ($0.4) returned to Zoé\n"
    "Zoé collected $0.62 from pot\n"
    "*** SUMMARY ***\n"
    "Total pot $0.65 | Rake $0.02 | Jackpot $0.01 | Bingo $0\n\n\n";

const char partypoker_hand[] = "#Game No : 7001\n"
                               "***** Hand History for Game 7001 *****\n"
                               "$10 USD NL Texas Hold'em - Saturday, March 14, 16:05:09 EDT 2026\n"
                               "Table Redfield (Real Money)\n"
                               "Seat 1 is the button\n"
                               "Total number of players : 3/6\n"
                               "Seat 1: Zoé ( $10 USD )\n"
                               "Seat 3: Bo ( $10 USD )\n"
                               "Seat 4: Cy ( $10 USD )\n"
                               "Bo posts small blind [$0.05 USD].\n"
                               "Cy posts big blind [$0.10 USD].\n"
                               "** Dealing down cards **\n"
                               "Dealt to Cy [  Qs 9d ]\n"
                               "Zoé raises [$0.30 USD]\n"
                               "Bo folds\n"
                               "Cy calls [$0.20 USD]\n"
                               "** Dealing Flop ** [ 2c, 7d, Ks ]\n"
                               "Cy checks\n"
                               "Zoé bets [$0.40 USD]\n"
                               "Cy folds\n"
                               "Zoé wins $1.02 USD\n\n";

const char spanish_hand[] = "Mano n.º 7001 de PokerStars:  Hold'em No Limit (0.05 €/0.10 €) - "
                            "14-03-2026 21:05:09 CET [14-03-2026 16:05:09 ET]\n"
                            "Mesa \"Mizar\" 6-max El asiento n.º 1 es el botón\n"
                            "Asiento 1: Zoé (10 € en fichas)\n"
                            "Asiento 3: Bo (10 € en fichas)\n"
                            "Asiento 4: Cy (10 € en fichas)\n"
                            "Bo: pone la ciega pequeña 0.05 €\n"
                            "Cy: pone la ciega grande 0.10 €\n"
                            "*** CARTAS DE MANO ***\n"
                            "Repartidas a Cy [Qs 9d]\n"
                            "Zoé: sube 0.20 € a 0.30 €\n"
                            "Bo: se retira\n"
                            "Cy: iguala 0.20 €\n"
                            "*** FLOP *** [2c 7d Ks]\n"
                            "Cy: pasa\n"
                            "Zoé: apuesta 0.40 €\n"
                            "Cy: se retira\n"
                            "La apuesta no igualada (0.40 €) ha sido devuelta a Zoé\n"
                            "Zoé se lleva 0.62 € del bote\n"
                            "*** RESUMEN ***\n"
                            "Bote total 0.65 € | Comisión 0.03 €\n\n\n";

const char open_hand[] =
    "{\"ohh\": {\"site_name\": \"Winamax\", \"game_number\": \"7001\", \"game_type\": \"Holdem\",\n"
    "\"start_date_utc\": \"2026-03-14T20:05:09Z\", \"table_name\": \"Lisbon\", \"table_size\": 6,\n"
    "\"currency\": \"EUR\", \"big_blind_amount\": 0.1, \"dealer_seat\": 1, \"hero_player_id\": 2,\n"
    "\"players\": [{\"id\": 0, \"seat\": 1, \"name\": \"Zo\\u00e9\", \"starting_stack\": 10},\n"
    " {\"id\": 1, \"seat\": 3, \"name\": \"Bo\", \"starting_stack\": 10},\n"
    " {\"id\": 2, \"seat\": 4, \"name\": \"Cy\", \"starting_stack\": 10}],\n"
    "\"rounds\": [{\"street\": \"Preflop\", \"actions\": [\n"
    " {\"player_id\": 1, \"action\": \"Post SB\", \"amount\": 0.05},\n"
    " {\"player_id\": 2, \"action\": \"Post BB\", \"amount\": 0.1},\n"
    " {\"player_id\": 2, \"action\": \"Dealt Cards\", \"cards\": [\"Qs\", \"9d\"]},\n"
    " {\"player_id\": 0, \"action\": \"Raise\", \"amount\": 0.3},\n"
    " {\"player_id\": 1, \"action\": \"Fold\"},\n"
    " {\"player_id\": 2, \"action\": \"Call\", \"amount\": 0.2}]},\n"
    "{\"street\": \"Flop\", \"cards\": [\"2c\", \"7d\", \"Ks\"], \"actions\": [\n"
    " {\"player_id\": 2, \"action\": \"Check\"},\n"
    " {\"player_id\": 0, \"action\": \"Bet\", \"amount\": 0.4},\n"
    " {\"player_id\": 2, \"action\": \"Fold\"}]}],\n"
    "\"pots\": [{\"amount\": 0.65, \"rake\": 0.03,\n"
    " \"player_wins\": [{\"player_id\": 0, \"win_amount\": 0.62}]}]}}\n\n";

const char ipoker_header[] =
    "<?xml version=\"1.0\" encoding=\"utf-8\"?>\n"
    "<session sessioncode=\"1\"><general><client_version>26.1</client_version>\n"
    "<mode>real</mode><gametype>Holdem NL €0,05/€0,10</gametype>\n"
    "<tablename>100BB Pine Lake, 817700123</tablename><tablesize>6</tablesize>\n"
    "<tablecurrency>EUR</tablecurrency><gamecount>1</gamecount>\n"
    "<nickname>Cy</nickname></general>\n";

const char ipoker_game[] =
    "<game gamecode=\"7001\"><general><startdate>2026-03-14 20:05:09</startdate>\n"
    "<players><player seat=\"1\" name=\"Zoé\" chips=\"€10\" dealer=\"1\" win=\"€0,62\"/>\n"
    "<player seat=\"5\" name=\"Bo\" chips=\"€10\" dealer=\"0\" win=\"€0\"/>\n"
    "<player seat=\"10\" name=\"Cy\" chips=\"€10\" dealer=\"0\" win=\"€0\"/></players></general>\n"
    "<round no=\"0\"><action no=\"1\" player=\"Bo\" type=\"1\" sum=\"€0,05\"/>\n"
    "<action no=\"2\" player=\"Cy\" type=\"2\" sum=\"€0,10\"/></round>\n"
    "<round no=\"1\"><action no=\"3\" player=\"Zoé\" type=\"23\" sum=\"€0,30\"/>\n"
    "<action no=\"4\" player=\"Bo\" type=\"0\" sum=\"€0\"/>\n"
    "<cards type=\"Pocket\" player=\"Cy\">SQ D9</cards>\n"
    "<action no=\"5\" player=\"Cy\" type=\"3\" sum=\"€0,20\"/></round>\n"
    "<round no=\"2\"><cards type=\"Flop\">C2 D7 S10</cards>\n"
    "<action no=\"7\" player=\"Zoé\" type=\"5\" sum=\"€0,40\"/>\n"
    "<action no=\"6\" player=\"Cy\" type=\"4\" sum=\"€0\"/>\n"
    "<action no=\"8\" player=\"Cy\" type=\"0\" sum=\"€0\"/></round>\n"
    "</game>\n";

const char *ipoker_session(const char *games) {
    return text("%s%s</session>\n", ipoker_header, games);
}

const char *edit_hand(const char *hand, ...) {
    va_list pairs;
    va_start(pairs, hand);
    for (const char *old; (old = va_arg(pairs, const char *));)
        hand = replaced(hand, old, va_arg(pairs, const char *));
    va_end(pairs);
    return hand;
}

const struct hand *whole_hand(const char *hand_text, const char *file_name) {
    struct hand *hand = keep(allocate(1, sizeof *hand));
    struct error why;
    if (room_read(room_recognise(span_of(hand_text)), span_of(hand_text), span_of(file_name), hand,
                  &why) != READ_OK)
        give_up(why.message, __FILE__, __LINE__);
    return hand;
}

const struct batch_entry *only_record(const char *hand) {
    struct batch *batch = batch_of(hand);
    assert_int_equal(batch->count, 1);
    return &batch->entries[0];
}

const struct facts *read_hand(const char *hand) {
    const struct batch_entry *entry = only_record(hand);
    if (entry->result != RESULT_READ)
        give_up(entry->reason, __FILE__, __LINE__);
    return &entry->facts;
}

const char *results_of(const char *hand) {
    const struct facts *facts = read_hand(hand);
    const char *results = "";
    for (int i = 0; i < facts->player_count; i++) {
        const struct player_facts *player = &facts->players[i];
        results = text("%s%s%.*s %s %s", results, i ? ", " : "", SPAN_ARGS(player->name),
                       position_name(player->position), money_format(player->net).text);
    }
    return results;
}
