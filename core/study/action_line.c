#include "core/study/action_line.h"

#include <ctype.h>
#include <math.h>

static void write_action(struct buffer *out, const struct hand *hand, const struct action *action) {
    static const char letters[] = {[ACTION_FOLD] = 'F',
                                   [ACTION_CHECK] = 'X',
                                   [ACTION_CALL] = 'C',
                                   [ACTION_BET] = 'B',
                                   [ACTION_RAISE] = 'R'};
    for (const char *letter = position_name(hand->players[action->player].position); *letter;
         letter++)
        buffer_add_byte(out, (unsigned)toupper(*letter));
    buffer_printf(out, " %c", letters[action->kind]);
    double blinds = (double)action->amount / (double)MAX(hand->header.big_blind, 1);
    if (is_aggressive(action->kind))
        buffer_printf(out, "%g", blinds < 10 ? round(10 * blinds) / 10 : round(blinds));
    if (action->all_in)
        buffer_add_byte(out, '!');
}

void action_line_write(struct buffer *out, const struct hand *hand) {
    enum street street = PREFLOP;
    unsigned entered = 0;
    for (const struct action *action = hand->actions; action < hand->actions + hand->action_count;
         action++) {
        if (is_post(action->kind) || (action->kind == ACTION_FOLD && action->street == PREFLOP &&
                                      !(entered >> action->player & 1)))
            continue;
        if (entered)
            buffer_add(out, span_of(action->street == street ? ", " : "  /  "));
        write_action(out, hand, action);
        entered |= 1U << action->player;
        street = action->street;
    }
    if (!entered)
        buffer_add(out, span_of("All fold"));
}
