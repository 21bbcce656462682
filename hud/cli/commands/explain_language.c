#include "hud/cli/commands/explain_language.h"

#include <stdlib.h>

#include "core/query/catalogue.h"
#include "core/query/compiler.h"
#include "hud/base/json.h"

static json_t *values_json(const struct field_type *type) {
    json_t *values = json_array();
    for (int value = 0; type->kind == TYPE_WORD && value < MOST_WORDS; value++)
        if (type->word(value))
            json_array_append_new(values, json_string(type->word(value)));
    return values;
}

static json_t *fields_json(bool of_decision) {
    json_t *list = json_array();
    for (const struct field *field = fields; field->name; field++)
        if (field->about && field->of_decision == of_decision)
            json_array_append_new(list, json_pack("{ss ss ss so}", "name", field->name, "about",
                                                  field->about, "type", field->type->name, "values",
                                                  values_json(field->type)));
    return list;
}

static json_t *language_json(void) {
    json_t *calls = json_array(), *words = json_array();
    for (const struct function *function = functions; function->name; function++)
        json_array_append_new(
            calls, json_pack("{ss ss}", "name", function->usage, "about", function->about));
    for (const struct defined_word *word = catalogue_current()->definitions.words; word->word;
         word++) {
        char *means = expression_on_one_line(&word->means);
        json_array_append_new(words, json_pack("{ss ss}", "name", word->word, "means", means));
        free(means);
    }
    return json_pack("{so so so so}", "hand", fields_json(false), "decision", fields_json(true),
                     "functions", calls, "words", words);
}

static void print_table(const char *heading, const json_t *rows) {
    printf("|%s|Is|\n|-|-|\n", heading);
    for (size_t i = 0; i < json_array_size(rows); i++) {
        const json_t *row = json_array_get(rows, i), *values = json_object_get(row, "values");
        const char *about = json_string_value(json_object_get(row, "about"));
        printf("|`%s`|", json_string_value(json_object_get(row, "name")));
        if (about)
            fputs(about, stdout);
        else
            printf("`%s`", json_string_value(json_object_get(row, "means")));
        for (size_t j = 0; j < json_array_size(values); j++)
            printf("%s`%s`", j ? " " : ": ", json_string_value(json_array_get(values, j)));
        puts("|");
    }
}

void print_language(bool as_json) {
    static const char *const tables[][2] = {{"hand", "Of the hand"},
                                            {"decision", "Of a decision"},
                                            {"functions", "Function"},
                                            {"words", "Word"}};
    json_t *language = language_json();
    for (size_t i = 0; i < COUNT_OF(tables) && !as_json; i++) {
        fputs(i ? "\n" : "", stdout);
        print_table(tables[i][1], json_object_get(language, tables[i][0]));
    }
    if (as_json)
        json_write_line(stdout, json_incref(language));
    json_decref(language);
}
