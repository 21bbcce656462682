#include <stdio.h>

#include "core/stats/catalogue.h"
#include "hud/cli/command.h"
#include "hud/say.h"

static const struct option markdown_option = {"markdown", NULL, "Write a Markdown table"};

static void print_definition(const struct statistic *stat) {
    printf("%s (%s)\n  Opportunity: %s.\n  Action: %s.\n", stat->id, stat->label,
           stat->opportunity_text, stat->action_text);
}

static void print_row(const struct statistic *stat) {
    printf("|`%s`|%s|%s|%s|\n", stat->id, stat->label, stat->opportunity_text, stat->action_text);
}

static enum status run(const struct invocation *call) {
    const char *id = call->arguments.count ? call->arguments.items[0] : NULL;
    const struct statistic *only = id ? stat_find(span_of(id)) : NULL;
    if (id && !only) {
        say("there is no statistic \"%s\"; `pokerhud explain` lists them", id);
        return STATUS_USAGE;
    }
    bool markdown = option_value(call, &markdown_option);
    if (markdown)
        puts("|Id|Label|Opportunity|Action|\n|-|-|-|-|");
    for (const struct statistic *stat = stat_next(NULL); stat; stat = stat_next(stat))
        if (!only || stat == only)
            (markdown ? print_row : print_definition)(stat);
    return STATUS_DONE;
}

const struct command explain_command = {
    "explain", "[STATISTIC]", 0, 1, OPTIONS(&markdown_option), "Define one statistic, or all", run};
