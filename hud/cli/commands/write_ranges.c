// Writes the files of assets/ranges.
#include <errno.h>
#include <stdlib.h>

#include "hud/base/say.h"
#include "hud/cli/command.h"
#include "hud/cli/commands/ranges.h"

static const struct option wins_option = {"wins", NULL,
                                          "Count wins.inc instead, which takes two minutes"};

static void write_wins(FILE *file) {
    int(*wins)[STARTING_HANDS] = allocate(STARTING_HANDS, sizeof *wins);
    fputs("// In millionths, how often the row's hand beats the column's outright.\n"
          "// Written by `pokerhud write-ranges --wins`.\n",
          file);
    for (int hand = 0; hand < STARTING_HANDS; hand++) {
        for (int other = hand; other < STARTING_HANDS; other++)
            starting_hands_count_wins(hand, other, &wins[hand][other], &wins[other][hand]);
        for (int other = 0; other < STARTING_HANDS; other++)
            fprintf(file, "%c%d", other ? ',' : '{', wins[hand][other]);
        fprintf(file, "}, // %s\n", starting_hand_name(hand).text);
    }
    free(wins);
}

static void write_charts(FILE *file, enum chart_kind kind) {
    json_t *charts = standard_charts_json(kind);
    for (size_t i = 0; i < json_array_size(charts); i++)
        json_write_line(file, json_incref(json_array_get(charts, i)));
    json_decref(charts);
}

// CHART_KINDS stands for the table of wins.
static bool write_asset(const char *folder, enum chart_kind kind) {
    char *path = kind == CHART_KINDS ? string_format("%s/wins.inc", folder)
                                     : string_format("%s/%s.jsonl", folder, chart_kind_name(kind));
    FILE *file = fopen(path, "wb");
    bool written = file;
    if (file) {
        if (kind == CHART_KINDS)
            write_wins(file);
        else
            write_charts(file, kind);
        written = !ferror(file);
        written &= fclose(file) == 0;
    }
    if (!written)
        say("%s cannot be written: %s", path, strerror(errno));
    free(path);
    return written;
}

static enum exit_status run(const struct invocation *call) {
    const char *folder = call->arguments.items[0];
    if (option_value(call, &wins_option))
        return write_asset(folder, CHART_KINDS) ? STATUS_DONE : STATUS_FAILED;
    for (enum chart_kind kind = 0; kind < CHART_KINDS; kind++)
        if (!write_asset(folder, kind))
            return STATUS_FAILED;
    return STATUS_DONE;
}

const struct command write_ranges_command = {"write-ranges",        "FOLDER", 1,  1,
                                             OPTIONS(&wins_option), NULL,     run};
