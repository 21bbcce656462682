#include "tests/support/page.h"

#include "tests/support/hands.h"

// NOLINTNEXTLINE(misc-misleading-bidirectional): the mark is what is being tested
const char hostile_text[] = "</script><img src=x onerror=console.log(1)>\"'\xE2\x80\xAE{{report}}";

bool page_tests_can_run(int *status) {
    require(enter_scratch(NULL) == 0);
    bool installed = chromium_is_installed();
    leave_scratch(NULL);
    if (!installed)
        puts("Skipped: chromium is not installed.");
    *status = getenv("CI") ? EXIT_FAILURE : EXIT_SKIPPED;
    return installed;
}

void import_text(const char *contents) {
    setenv("TZ", "UTC", true);
    write_file("in", contents);
    assert_int_equal(pokerhud("import", "in").status, 0);
}

void import_cash_hands(void) {
    for (uint64_t seed = 1; seed <= 7; seed++)
        import_text(next_hands(new_table("Mizar", 6, seed), 80));
    import_text(next_hands(new_table("Alcor", 2, 8), 30));
}

const char *bare_number(const char *shown) {
    char *out = keep(allocate(strlen(shown) + 1, 1));
    for (size_t size = 0; *shown; shown++)
        if (!strchr("+,$", *shown))
            out[size++] = *shown;
    return out;
}

const char *page_tile(struct browser *page, const char *label) {
    return bare_number(browser_text(page, text("[data-figure='%s'] dd", label)));
}

const char *decimal_at(json_t *value, const char *path, int decimals) {
    value = json_at(value, path);
    return json_is_null(value) ? "–" : text("%.*f", decimals, json_number_value(value));
}

void page_check_tables(struct browser *page, json_t *stats) {
    assert_string_equal(page_tile(page, "Hands"), text("%d", int_at(stats, "hands")));
    json_t *shown = parse_json(browser_ask(
        page,
        "JSON.stringify([...document.querySelectorAll('td[data-cell]')].map((td) => "
        "[td.dataset.cell, td.querySelector('span').textContent, !!td.querySelector('.dim')]))"));
    json_t *cells = json_at(stats, "tables");
    assert_int_equal(json_array_size(shown), json_array_size(cells));
    for (size_t i = 0; i < json_array_size(cells); i++) {
        json_t *cell = json_array_get(cells, i), *seen = json_array_get(shown, i);
        assert_string_equal(text("%s %s", string_at(seen, "0"), string_at(seen, "1")),
                            text("%s %s", string_at(cell, "cell"), string_at(cell, "text")));
        assert_true(json_equal(json_at(seen, "2"), json_at(cell, "dimmed")));
    }
}
