#include "hud/cli/commands/leaks_ranked.h"

#include <inttypes.h>

#include "hud/cli/output.h"

enum { HANDS_SHOWN = 3, INDENT = 4 };

static const struct column hand_columns[] = {
    {"played_at", "Played", COLUMN_DATE, 0},
    {"hand", "Hand", COLUMN_TEXT, 0},
    {"position", "Seat", COLUMN_TEXT, 0},
    {"cards", "Cards", COLUMN_TEXT, 0},
    {"board", "Board", COLUMN_TEXT, 0},
    {"profit", "BB from then", COLUMN_NUMBER, 1},
    {0},
};

static const struct column csv_columns[] = {
    {.key = "player"},
    {.key = "cell"},
    {.key = "cards"},
    {.key = "direction"},
    {"cost_bb", NULL, COLUMN_NUMBER, 1},
    {"cost_low", NULL, COLUMN_NUMBER, 1},
    {"cost_high", NULL, COLUMN_NUMBER, 1},
    {"actions", NULL, COLUMN_NUMBER, 0},
    {"opportunities", NULL, COLUMN_NUMBER, 0},
    {"value", NULL, COLUMN_NUMBER, 1},
    {"field", NULL, COLUMN_NUMBER, 1},
    {.key = "title"},
    {.key = "why"},
    {0},
};

static void print_finding(const struct finding *finding, size_t number) {
    struct buffer text = {0};
    buffer_printf(&text, "%2zu. ", number);
    finding_title(finding, &text);
    buffer_printf(&text, ": too %s (%s in %s)", finding_is_too_often(finding) ? "often" : "rarely",
                  stat_cell_name(finding->cell).text, scope_describe(finding->scope).text);
    print_text(buffer_span(&text));
    putchar('\n');
    text.size = 0;
    finding_explain(finding, &text);
    print_paragraph(buffer_span(&text), INDENT);
    buffer_destroy(&text);
}

static bool print_kind(const struct findings *findings, enum finding_kind kind, const char *heading,
                       struct store *store, struct error *error) {
    for (size_t i = 0, number = 0; i < findings->count; i++) {
        const struct finding *finding = &findings->items[i];
        if (finding->kind != kind)
            continue;
        if (number == 0)
            printf("\n%s:\n", heading);
        print_finding(finding, ++number);
        json_t *hands =
            finding_hands_json(finding, finding->of_loss ? HANDS_SHOWN : 0, store, error);
        if (!hands)
            return false;
        if (finding->of_loss)
            print_table(hand_columns, hands, OUTPUT_TEXT);
        json_decref(hands);
    }
    return true;
}

bool print_findings(const struct findings *findings, struct store *store, struct error *error) {
    if (findings->refusal) {
        printf("No search for leaks was made: %s.\n", findings->refusal);
        return true;
    }
    printf("Searched %zu spots in %" PRIu32 " hands.%s\n", findings->spots, findings->hands,
           findings->count && findings->items[0].kind == FINDING_LOSS ? ""
           : findings->spots ? " No loss is beyond what luck could do."
                             : " No spot has come up often enough to be tested.");
    return print_kind(findings, FINDING_LOSS, "What loses against folding, the costliest first",
                      store, error) &&
           print_kind(findings, FINDING_SUSPECT, "Most suspect, but not yet shown", store, error) &&
           print_kind(findings, FINDING_DIFFERENCE,
                      "Far from the field, which may be the one that is wrong", store, error);
}

bool print_findings_csv(const struct findings *findings, struct store *store, struct error *error) {
    json_t *rows = json_array();
    bool read = true;
    for (size_t i = 0; read && i < findings->count && findings->items[i].kind != FINDING_SUSPECT;
         i++)
        read = json_array_append_new(rows, finding_json(&findings->items[i], 0, store, error)) == 0;
    if (read)
        print_table(csv_columns, rows, OUTPUT_CSV);
    json_decref(rows);
    return read;
}
