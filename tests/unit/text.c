// Amounts, times, encodings and the small containers.
#include "core/base/text.h"
#include "core/base/map.h"
#include "core/hand/money.h"
#include "core/rooms/timestamp.h"
#include "tests/support/test.h"

static void amounts_read_as_meant(void **state) {
    static const struct {
        const char *text;
        money amount;
        enum currency currency;
        const char *rest;
    } cases[] = {
        {"$0.05", 5, CURRENCY_USD, ""},
        {"€2 in chips", 200, CURRENCY_EUR, " in chips"},
        {"520.0 from", 52000, CURRENCY_CHIPS, " from"},
        {"$1,480.50", 148050, CURRENCY_USD, ""},
        {"1.480,50 €)", 148050, CURRENCY_EUR, ")"},
        {"368,55", 36855, CURRENCY_CHIPS, ""},
        {"1 480", 148000, CURRENCY_CHIPS, ""},
        {"1" NO_BREAK_SPACE "480 to", 148000, CURRENCY_CHIPS, " to"},
        {"£578.62. Side pot", 57862, CURRENCY_GBP, ". Side pot"},
        {"100. Side pot", 10000, CURRENCY_CHIPS, ". Side pot"},
        {"3000, $2 bounty", 300000, CURRENCY_CHIPS, ", $2 bounty"},
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        struct span rest = span_of(cases[i].text);
        money amount;
        enum currency currency;
        require(money_take(&rest, &amount, &currency));
        assert_int_equal(amount, cases[i].amount);
        assert_int_equal(currency, cases[i].currency);
        assert_string_equal(rest.data, cases[i].rest);
    }
}

static void what_is_no_amount_is_not_guessed(void **state) {
    static const char *const cases[] = {
        "", "$", "-5", "0.125", "1.2345", "99999999999999999999", "999,999,999,999,999,999"};
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        struct span rest = span_of(cases[i]);
        money amount;
        assert_false(money_take(&rest, &amount, NULL));
    }
}

static void amounts_print_exactly(void **state) {
    assert_string_equal(money_format(0).text, "0");
    assert_string_equal(money_format(-4).text, "-0.04");
    assert_string_equal(money_format(350).text, "3.50");
    assert_string_equal(money_format(-20000).text, "-200");
}

static void zones_follow_daylight_saving(void **state) {
    static const struct {
        const char *text;
        int64_t seconds;
    } cases[] = {
        {"2026/01/01 12:00:00 UTC", 1767268800},    {"2026/01/01 12:00:00", 1767268800},
        {"2026/01/01 7:00:00 ET", 1767268800},      {"2026/01/01 13:00:00 CET", 1767268800},
        {"2026/07/01 8:00:00 ET", 1782907200},      {"2026/07/01 14:00:00 CET", 1782907200},
        {"2026/03/08 1:59:59 ET", 1772953199},      {"2026/03/08 3:00:00 ET", 1772953200},
        {"2026/03/29 1:59:59 CET", 1774745999},     {"2026/03/29 3:00:00 CET", 1774746000},
        {"2006/03/20 - 12:00:00 (ET)", 1142874000},
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        struct span rest = span_of(cases[i].text);
        int64_t seconds;
        require(timestamp_take(&rest, &seconds, &(struct assumed_zone){0}));
        assert_int_equal(seconds, cases[i].seconds);
    }
}

static void names_cannot_steer_a_terminal(void **state) {
    struct buffer out = {0};
    utf8_add_printable(&out, span_of("é\033[2J\xE2\x80\x8F\xFF\xC2\x9B!"));
    assert_string_equal(buffer_string(&out), "é\uFFFD[2J\uFFFD\uFFFD\uFFFD!");
    buffer_destroy(&out);
}

static void malformed_utf8_is_told_apart(void **state) {
    assert_true(utf8_is_valid(span_of("aé桌\U0001F0A1")));
    assert_false(utf8_is_valid(span_of("\xC0\xAF")));
    assert_false(utf8_is_valid(span_of("\xED\xA0\x80")));
    assert_false(utf8_is_valid(span_of("\xE2\x82")));
}

static void copies_are_cut_between_characters(void **state) {
    char out[4];
    span_copy(span_of("a桌"), out, sizeof out);
    assert_string_equal(out, "a");
}

static void varints_round_trip(void **state) {
    static const int64_t numbers[] = {0, -1, 63, 64, -65, 1000000, INT64_MAX, INT64_MIN};
    struct buffer packed = {0};
    for (size_t i = 0; i < COUNT_OF(numbers); i++)
        buffer_add_signed_varint(&packed, numbers[i]);
    struct span rest = buffer_span(&packed);
    int64_t number;
    for (size_t i = 0; i < COUNT_OF(numbers); i++)
        assert_true(span_take_signed_varint(&rest, &number) && number == numbers[i]);
    assert_false(span_take_signed_varint(&rest, &number));
    buffer_destroy(&packed);
}

static void a_map_grows_and_shrinks(void **state) {
    struct map map = MAP_OF(int);
    for (int i = 0; i < 1000; i++)
        *(int *)map_add(&map, span_of(text("%d", i))) = i;
    for (int i = 0; i < 1000; i += 2)
        map_remove(&map, map_find(&map, span_of(text("%d", i))));
    int sum = 0;
    for (int *value = NULL; (value = map_next(&map, value)); sum += *value)
        assert_string_equal(map_key(&map, value), text("%d", *value));
    assert_int_equal(sum, 500 * 500);
    assert_null(map_find(&map, span_of("2")));
    map_clear(&map);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        TEST(amounts_read_as_meant),
        TEST(what_is_no_amount_is_not_guessed),
        TEST(amounts_print_exactly),
        TEST(zones_follow_daylight_saving),
        TEST(names_cannot_steer_a_terminal),
        TEST(malformed_utf8_is_told_apart),
        TEST(copies_are_cut_between_characters),
        TEST(varints_round_trip),
        TEST(a_map_grows_and_shrinks),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
