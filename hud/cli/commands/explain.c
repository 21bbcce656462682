#include <stdlib.h>

#include "core/query/tables.h"
#include "hud/api/hands.h"
#include "hud/base/dates.h"
#include "hud/base/say.h"
#include "hud/cli/commands/explain_language.h"
#include "hud/cli/database.h"
#include "hud/cli/output.h"

static const struct option markdown_option = {"markdown", NULL,
                                              "Write the definitions as a Markdown table"};

static const struct option language_option = {
    "language", NULL, "List the fields, functions and words of --where and stats.ini"};

static json_t *split_words_json(const struct statistic *stat) {
    json_t *words = json_array();
    for (const struct split_word *word = NULL; (word = stat_next_split(stat, word));)
        json_array_append_new(words, json_string(word->word));
    return words;
}

static void print_words(const json_t *words, const char *between) {
    for (size_t i = 0; i < json_array_size(words); i++)
        printf("%s%s", i ? between : "", json_string_value(json_array_get(words, i)));
}

static const char *const each_words[] = {"first", "street", "decision", "hand"};

static json_t *definition_json(const struct statistic *stat) {
    char *when = expression_on_one_line(&stat->when), *did = expression_on_one_line(&stat->did);
    json_t *json = json_pack(
        "{ss ss ss ss ss ss so so ss sb so}", "id", stat->id, "name", stat->name, "label",
        stat->label, "about", stat->about, "opportunity", stat->opportunity_text, "action",
        stat->action_text, "when", json_text(span_of(when)), "did", json_text(span_of(did)), "each",
        each_words[stat->each], "own", stat->own, "splits", split_words_json(stat));
    free(when);
    free(did);
    return json;
}

static void print_setting(const json_t *definition, const char *key) {
    printf("  %s = ", key);
    print_text(span_of(json_string_value(json_object_get(definition, key))));
    putchar('\n');
}

static void print_definition(const struct statistic *stat, const json_t *json, bool in_full) {
    printf("%s: %s (%s)\n", stat->id, stat->name, stat->label);
    if (stat->about[0])
        printf("  %s\n", stat->about);
    printf("  Opportunity: %s.\n  Action: %s.\n", stat->opportunity_text, stat->action_text);
    if (!in_full)
        return;
    print_setting(json, "when");
    print_setting(json, "did");
    if (stat->each != EACH_FIRST)
        print_setting(json, "each");
    printf("  Splits, each after a dot: ");
    print_words(json_object_get(json, "splits"), " ");
    printf("\n  Its hands: pokerhud hands NAME --stat %s [--taken | --passed]\n", stat->id);
}

static void define(const struct invocation *call, const struct statistic *only) {
    bool as_json = option_value(call, &json_option),
         markdown = option_value(call, &markdown_option);
    json_t *list = json_array();
    if (markdown && !as_json)
        puts("|Id|Name|Label|Opportunity|Action|\n|-|-|-|-|-|");
    for (const struct statistic *stat = stat_next(NULL); stat; stat = stat_next(stat)) {
        if (only && stat != only)
            continue;
        json_t *json = definition_json(stat);
        json_array_append_new(list, json);
        if (markdown && !as_json)
            printf("|`%s`|%s|%s|%s|%s|\n", stat->id, stat->name, stat->label,
                   stat->opportunity_text, stat->action_text);
        else if (!as_json)
            print_definition(stat, json, only);
    }
    if (as_json)
        json_write_line(stdout, json_pack("{sO}", "list", list));
    json_decref(list);
}

static const char *field(const json_t *object, const char *key) {
    const char *text = json_string_value(json_object_get(object, key));
    return text ? text : "";
}

static void print_opportunities(const json_t *opportunities, bool taken) {
    bool any = false;
    for (size_t i = 0; i < json_array_size(opportunities); i++) {
        const json_t *opportunity = json_array_get(opportunities, i);
        if (json_is_true(json_object_get(opportunity, "taken")) != taken)
            continue;
        printf("%s %s",
               any     ? ""
               : taken ? "    taken:    "
                       : "    passed up:",
               field(opportunity, "stat"));
        any = true;
    }
    if (any)
        putchar('\n');
}

static void print_player(const json_t *player) {
    const char *cards = field(player, "cards");
    putchar('\n');
    print_text(span_of(field(player, "name")));
    printf(": %s, stack %s, %s%snet %s\n", field(player, "position"), field(player, "stack"), cards,
           cards[0] ? ", " : "", field(player, "net")[0] ? field(player, "net") : "in doubt");
    const json_t *streets = json_object_get(player, "streets");
    for (size_t i = 0; i < json_array_size(streets); i++) {
        const json_t *street = json_array_get(streets, i);
        const json_t *decisions = json_object_get(street, "decisions");
        printf("  %s: %s", field(street, "street"),
               json_array_size(decisions) ? "" : "no decision");
        print_words(decisions, "; ");
        putchar('\n');
        print_opportunities(json_object_get(street, "opportunities"), true);
        print_opportunities(json_object_get(street, "opportunities"), false);
    }
}

static void print_hand(const struct hand_header *header, const json_t *hand) {
    fputs("Hand ", stdout);
    print_text(header->id);
    printf(", %s: %s\nBig blind %s %s, pot type %s, board %s\n",
           date_format(header->played_at).text, scope_describe(header->scope).text,
           field(hand, "big_blind"), field(hand, "currency"), field(hand, "pot"),
           field(hand, "board")[0] ? field(hand, "board") : "none");
    if (field(hand, "doubt")[0]) {
        fputs("In doubt, so its money is in no sum: ", stdout);
        print_text(span_of(field(hand, "doubt")));
        putchar('\n');
    }
    const json_t *players = json_object_get(hand, "players");
    for (size_t i = 0; i < json_array_size(players); i++)
        print_player(json_array_get(players, i));
}

static enum exit_status explain_hand(const struct invocation *call, struct span id) {
    struct store *store = open_database_to_review(database_path(call));
    if (!store)
        return STATUS_FAILED;
    struct hand_numbers found;
    struct stored_hand stored = {0};
    struct error error;
    span_take(&id, "#");
    bool done = store_find_hands(store, id, &found, &error) &&
                (found.count || fail_with(&error, "no statistic, and no hand in %s, has the id %s",
                                          database_path(call), id.data));
    for (size_t i = 0; done && i < found.count; i++) {
        done = store_read_hand(store, found.items[i].number, &stored, &error);
        json_t *hand = done ? hand_explained_json(&stored) : NULL;
        if (hand && option_value(call, &json_option))
            json_write_line(stdout, json_incref(hand));
        else if (hand)
            print_hand(&stored.hand.header, hand);
        json_decref(hand);
    }
    if (!done)
        say("%s", error.message);
    stored_hand_destroy(&stored);
    free(found.items);
    store_close(store);
    return done ? STATUS_DONE : STATUS_FAILED;
}

// Every hand's id has a digit.
static enum exit_status run(const struct invocation *call) {
    struct stat_cell cell = {0};
    struct error error;
    const char *word = call->arguments.count ? call->arguments.items[0] : NULL;
    if (!use_own_statistics(call))
        return STATUS_USAGE;
    if (option_value(call, &language_option)) {
        print_language(option_value(call, &json_option));
        return STATUS_DONE;
    }
    if (word && !stat_cell_parse(span_of(word), &cell, &error)) {
        if (!cell.stat && strpbrk(word, "0123456789"))
            return explain_hand(call, span_of(word));
        say("%s", error.message);
        return STATUS_USAGE;
    }
    define(call, cell.stat);
    return STATUS_DONE;
}

const struct command explain_command = {"explain",
                                        "[STATISTIC|HAND]",
                                        0,
                                        1,
                                        OPTIONS(&markdown_option, &language_option, &json_option),
                                        "Define a statistic, or show how a hand was counted",
                                        run};
