// The view for when there is no display: each table is printed as its hands arrive.
#include <stdio.h>
#include <stdlib.h>

#include "core/base/text.h"
#include "hud/base/console.h"
#include "hud/base/say.h"
#include "hud/live/panel_text.h"
#include "hud/live/view.h"
#include "hud/live/wording.h"

struct terminal_view {
    struct view view;
    uv_sem_t mail;
    bool colours;
    bool stalled;
};

static void add_cell(const struct terminal_view *terminal, const struct snapshot *table,
                     const struct seated_player *player, int row, int column, struct buffer *out) {
    enum cell_kind kind = table->setup.layout.rows[row].cells[column].kind;
    int columns = kind == CELL_NAME ? 18 : kind == CELL_HANDS ? 7 : 4;
    static const char *const escapes[COLOUR_ROLES] = {
        [COLOUR_VALUE] = "\033[1m", [COLOUR_LABEL] = "\033[2m", [COLOUR_WARNING] = "\033[2m"};
    struct cell_text text;
    cell_text_of(table, player, row, column, &text);
    if (!text.value[0])
        return;
    struct phrase coloured = phrase_of("\033[1;38;2;%u;%u;%um", (unsigned)(text.rgb >> 16),
                                       (unsigned)(text.rgb >> 8 & 255), (unsigned)(text.rgb & 255));
    const char *escape = !terminal->colours      ? NULL
                         : text.passes_threshold ? coloured.text
                                                 : escapes[text.role];

    buffer_printf(out, "  ");
    utf8_add_printable(out, span_of(text.label));
    buffer_printf(out, "%s%s", text.label[0] ? " " : "", escape ? escape : "");
    int padding = MAX(columns - utf8_columns(span_of(text.value)), 0);
    buffer_printf(out, "%s%s%*s%s", text.value, text.sample, padding, "", escape ? "\033[0m" : "");
}

static void print_table(const struct terminal_view *terminal, const struct snapshot *table) {
    const struct layout *layout = &table->setup.layout;
    struct buffer out = {0};
    utf8_add_printable(&out, span_of(table->table));
    buffer_printf(&out, ", hand %s (%s: %s)\n", table->log_window ? "in play" : table->hand,
                  scope_name(table->scope, SCOPE_ROOM),
                  scope_phrase(table, size_of(table), layout->period).text);
    for (int i = 0; i < table->player_count; i++) {
        const struct seated_player *player = &table->players[i];
        if (!still_at_table(table, player))
            continue;
        if (player->seat == UNSEATED)
            buffer_printf(&out, "%4s", player->position[0] ? player->position : "?");
        else
            buffer_printf(&out, "%4d", player->seat);
        for (int row = 0; row < layout->row_count; row++)
            for (int column = 0; column < layout->rows[row].count && shows_row(table, player, row);
                 column++)
                add_cell(terminal, table, player, row, column, &out);
        bool sitting = is_hero(table, player) && layout->hero_period.sitting;
        buffer_printf(&out, "%s\n", sitting ? "  this sitting" : "");
    }
    if (table->fast_fold && !table->log_window)
        buffer_printf(&out, "      %s\n", FAST_FOLD_NOTE);
    printf("%s\n", buffer_string(&out));
    fflush(stdout);
    buffer_destroy(&out);
}

// A pipe that nobody reads must not hold up events, or the way out.
static bool has_reader(struct terminal_view *terminal) {
    enum { TIMEOUT_MS = 500 };
    bool writable = console_has_room(terminal->stalled ? 0 : TIMEOUT_MS);
    if (!writable && !terminal->stalled)
        say("nothing is reading the panels, so some will not be printed; hands are still stored");
    terminal->stalled = !writable;
    return writable;
}

static void run(struct view *view, struct mailbox *receipts) {
    struct terminal_view *terminal = (struct terminal_view *)view;
    for (bool quit = false; !quit;) {
        struct message *message = mailbox_take(&view->inbox);
        if (!message) {
            uv_sem_wait(&terminal->mail);
            continue;
        }
        if ((message->kind == MESSAGE_HAND || message->kind == MESSAGE_OPENING ||
             message->kind == MESSAGE_SEATS || message->new_layout) &&
            !message->table.unproven && panels_allowed(&message->table) && has_reader(terminal))
            print_table(terminal, &message->table);
        message->printed = panels_allowed(&message->table);
        quit = message->kind == MESSAGE_QUIT;
        mailbox_post(receipts, message);
    }
}

static void wake(void *mail) {
    uv_sem_post(mail);
}

static void destroy(struct view *view) {
    struct terminal_view *terminal = (struct terminal_view *)view;
    mailbox_destroy(&view->inbox);
    uv_sem_destroy(&terminal->mail);
    free(terminal);
}

struct view *terminal_view_new(void) {
    struct terminal_view *terminal = allocate(1, sizeof *terminal);
    terminal->view = (struct view){.run = run, .destroy = destroy};
    terminal->colours = uv_guess_handle(1) == UV_TTY && !getenv("NO_COLOR");
    if (uv_sem_init(&terminal->mail, 0) != 0)
        out_of_memory();
    mailbox_init(&terminal->view.inbox, wake, &terminal->mail);
    return &terminal->view;
}
