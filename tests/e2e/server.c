// The app's server: whom it answers, and that its answers are the commands'.
#include <signal.h>

#include "tests/support/app.h"
#include "tests/support/hands.h"
#include "tests/support/page.h"

static int status_of(const struct app *app, const char *line, const char *host, const char *more) {
    return app_send(app, text("%s HTTP/1.1\r\nHost: %s\r\n%s\r\n", line, host, more)).status;
}

static void only_its_own_page_is_answered(void **state) {
    struct app app = app_start();
    const char *host = text("127.0.0.1:%d", app.port), *get = text("GET /?token=%s", app.token);
    assert_int_equal(strlen(app.token), 32);
    assert_string_not_equal(app_start().token, app.token);
    assert_int_equal(status_of(&app, get, host, ""), 200);
    assert_int_equal(status_of(&app, get, host, text("Origin: http://%s\r\n", host)), 200);

    assert_int_equal(status_of(&app, "GET /", host, ""), 403);
    assert_int_equal(status_of(&app, "GET /api/hands", host, ""), 403);
    assert_int_equal(status_of(&app, text("GET /?token=%.31s", app.token), host, ""), 403);
    assert_int_equal(status_of(&app, text("%s0", get), host, ""), 403);
    assert_int_equal(status_of(&app, get, text("poker.example:%d", app.port), ""), 403);
    assert_int_equal(status_of(&app, get, host, "Origin: http://poker.example\r\n"), 403);
    assert_int_equal(status_of(&app, get, host, "Origin: http://127.0.0.1:1\r\n"), 403);
    assert_int_equal(status_of(&app, get, host, "Origin: null\r\n"), 403);
    assert_int_equal(status_of(&app, text("PUT /?token=%s", app.token), host, ""), 405);
    assert_int_equal(status_of(&app, text("GET /in?token=%s", app.token), host, ""), 404);
    assert_contains(pokerhud("app", text("--port=%d", app.port)).err, "cannot be listened on");
    assert_int_equal(process_end(app.process, SIGINT).status, 0);
}

// Any user of the computer can read a command line.
static void the_address_that_the_browser_is_started_with_works_once(void **state) {
    use_stand_in_browser();
    struct app app = app_await(process_start(ARGUMENTS(POKERHUD, "app")));
    await(strchr(read_file("opened"), '\n'));
    assert_null(strstr(read_file("opened"), app.token));

    const char *host = text("127.0.0.1:%d", app.port);
    struct span opened = span_trim(span_of(read_file("opened")));
    require(span_take(&opened, text("http://%s", host)));
    const char *get = text("GET %.*s", SPAN_ARGS(opened));
    assert_int_equal(status_of(&app, get, text("poker.example:%d", app.port), ""), 403);
    struct reply first = app_send(&app, text("%s HTTP/1.1\r\nHost: %s\r\n\r\n", get, host));
    assert_int_equal(first.status, 303);
    assert_contains(first.head, text("Location: %s\r\n", app.address));
    assert_int_equal(status_of(&app, get, host, ""), 403);
    assert_int_equal(status_of(&app, "GET /?code=", host, ""), 403);
    assert_int_equal(status_of(&app, "GET /?code=%00", host, ""), 403);
}

static void requests_past_the_limits_are_refused(void **state) {
    struct app app = app_start();
    const char *host = text("127.0.0.1:%d", app.port),
               *post = text("POST /api/note?token=%s", app.token);
    assert_int_equal(status_of(&app, post, host, "Content-Length: 1048577\r\n"), 413);
    assert_int_equal(status_of(&app, post, host, ""), 411);
    assert_int_equal(app_post(&app, "/api/note", "{\"player\":1}").status, 400);
    int served = 0;
    while (served < 20000 && app_get(&app, "import").status == 200)
        served++;
    assert_in_range(served, 290, 19999);
    await(app_get(&app, "import").status == 200);
}

static void only_a_post_changes_anything(void **state) {
    import_text(plain_hand);
    struct app app = app_start();
    assert_int_equal(app_get(&app, "note?player=Ada&scope=pokerstars&text=x").status, 404);
    app_ask(&app, "hand?id=7001&scope=pokerstars&marked=1&note=x");
    const char *note = "{\"player\":\"Ada\",\"scope\":\"pokerstars\",\"text\":\"Télé\"}";
    assert_int_equal(app_post(&app, "/ask/note", note).status, 404);
    assert_int_equal(int_at(app_ask(&app, "hands?only=marked"), "matched"), 0);
    assert_int_equal(int_at(app_ask(&app, "players?search=tele"), "matched"), 0);

    assert_int_equal(app_post(&app, "/api/note", note).status, 200);
    assert_string_equal(string_at(app_ask(&app, "players?search= TELE "), "list.0.name"), "Ada");
    assert_contains(app_get(&app, "file?kind=layout&name=../config").body, "a name is");
}

static void check_against_commands(const struct app *app, const char *where) {
    json_t *total = json_at(json_of("winnings", "--where", where), "totals.0");
    json_t *served = json_at(app_ask(app, text("results?where=%s", where)), "totals.0");
    json_object_del(served, "scope");
    assert_true(json_equal(served, total));
    assert_true(
        json_equal(json_at(app_ask(app, text("tables?where=%s", where)), "cells.three_bet.text"),
                   json_at(json_of("stats", "--where", where), "stats.three_bet.text")));
    json_t *hands = json_of("hands", "--where", where, "--sort=net");
    json_t *page = app_ask(app, text("hands?where=%s&sort=net&offset=50", where));
    assert_int_equal(int_at(page, "matched"), int_at(hands, "matched"));
    assert_true(json_equal(json_at(page, "list.7"), json_at(hands, "list.57")));
}

// Enough hands to be kept in memory; then later ones, earlier ones, and all of them rewritten.
static void hands_in_memory_follow_the_database(void **state) {
    struct sim_table *early = new_table("Alcor", 6, 2), *table = new_table("Mizar", 6, 1);
    table->clock += 30L * 24 * 3600;
    import_text(next_hands(table, 1500));
    struct app app = app_start();
    check_against_commands(&app, "position in (co, btn)");
    int revision = int_at(app_ask(&app, "changes"), "revision");

    import_text(next_hands(table, 200));
    assert_int_not_equal(int_at(app_ask(&app, "changes"), "revision"), revision);
    check_against_commands(&app, "position in (co, btn)");
    import_text(next_hands(early, 200));
    check_against_commands(&app, "saw(flop)");
    assert_int_equal(pokerhud("rebuild").status, 0);
    check_against_commands(&app, "saw(flop)");
}

static void every_group_leads_to_as_many_hands_as_it_has(void **state) {
    import_cash_hands();
    struct app app = app_start();
    for (const char *const *by = ARGUMENTS("cards", "position", "stakes", "month", "opponent"); *by;
         by++) {
        json_t *group = json_at(app_ask(&app, text("breakdown?by=%s&sort=net", *by)), "list.0"),
               *value;
        const char *query = "hands?", *key;
        json_object_foreach(json_at(group, "link"), key, value) {
            query = text("%s&%s=%s", query, key, json_string_value(value));
        }
        assert_int_equal(int_at(app_ask(&app, query), "matched"), int_at(group, "hands"));
    }
}

static void a_cancelled_question_fails_and_the_next_is_whole(void **state) {
    import_text(next_hands(new_table("Mizar", 6, 1), 1500));
    struct app app = app_start();
    assert_int_equal(app_post(&app, "/api/cancel", "{\"ticket\":\"7\"}").status, 200);
    const char *request =
        text("GET /api/results?token=%s HTTP/1.1\r\nHost: localhost:%d\r\nTicket: 7\r\n\r\n",
             app.token, app.port);
    assert_contains(app_send(&app, request).body, "cancelled");
    assert_int_equal(int_at(app_ask(&app, "results"), "totals.0.hands"), 1500);
    assert_contains(app_get(&app, "results?where=positon == btn").body, "position");
}

static void a_backup_is_restored_and_a_hands_note_is_merged(void **state) {
    import_text(plain_hand);
    struct app app = app_start();
    app_post(&app, "/api/hand", "{\"id\":\"7001\",\"scope\":\"pokerstars\",\"note\":\"Too thin\"}");
    const char *backup = string_at(parse_json(app_post(&app, "/api/backup", "{}").body), "said");
    import_text(next_hands(new_table("Mizar", 6, 1), 20));
    assert_int_equal(int_at(app_ask(&app, "results"), "totals.0.hands"), 21);
    assert_contains(app_post(&app, "/api/restore", "{\"path\":\"in\"}").body,
                    "nothing is restored");
    assert_contains(app_post(&app, "/api/restore", text("{\"path\":\"%s\"}", backup)).body,
                    "is restored from");
    assert_int_equal(int_at(app_ask(&app, "results"), "totals.0.hands"), 1);

    app_post(&app, "/api/hand", "{\"id\":\"7001\",\"scope\":\"pokerstars\",\"note\":\"Fine\"}");
    for (int round = 0; round < 2; round++)
        assert_int_equal(pokerhud("import", backup).status, 0);
    assert_string_equal(string_at(app_ask(&app, "hand?id=7001&scope=pokerstars"), "note"),
                        "Fine\nToo thin");
}

static void a_file_is_saved_only_if_sound_and_as_it_was(void **state) {
    struct app app = app_start();
    const char *save = "{\"kind\":\"settings\",\"was\":\"\",\"text\":\"[hud]\\nscale = 150\\n\"}";
    assert_contains(app_post(&app, "/api/file", replaced(save, "150", "1")).body, "\"config.ini:2");
    assert_int_equal(app_post(&app, "/api/file", save).status, 200);
    assert_contains(app_post(&app, "/api/file", replaced(save, "150", "200")).body,
                    "is not as it was");
    assert_string_equal(read_file(".config/pokerhud/config.ini"), "[hud]\nscale = 150\n");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        TEST(only_its_own_page_is_answered),
        TEST(the_address_that_the_browser_is_started_with_works_once),
        TEST(requests_past_the_limits_are_refused),
        TEST(only_a_post_changes_anything),
        TEST(hands_in_memory_follow_the_database),
        TEST(every_group_leads_to_as_many_hands_as_it_has),
        TEST(a_cancelled_question_fails_and_the_next_is_whole),
        TEST(a_backup_is_restored_and_a_hands_note_is_merged),
        TEST(a_file_is_saved_only_if_sound_and_as_it_was),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
