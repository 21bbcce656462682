// A popup's list of hands, one to a line, and the players of one of them.
#include <inttypes.h>

#include "core/query/figures.h"
#include "core/study/action_line.h"
#include "hud/base/dates.h"
#include "hud/live/wording.h"
#include "hud/overlay/popup_internal.h"
#include "hud/paint/theme.h"
#include "hud/paint/widgets.h"

static const double line_height_in_ems = 1.65;

struct hand_line {
    struct drawing *drawing;
    struct rect area;
    struct pen pen;
    int baseline;
};

static struct hand_line take_line(const struct page *page, int index) {
    struct hand_line line = {page->drawing, page_take_line(page, line_height_in_ems),
                             .pen = pen_of(page->drawing, 0.88, WEIGHT_REGULAR, THEME_TEXT)};
    line.baseline = baseline_in(line.area, line.pen);
    if (index % 2)
        drawing_box(line.drawing, line.area, 0, with_opacity(THEME_BRIGHT, 3));
    return line;
}

// Places and widths along a line are in ems. These return where they end, in pixels.
static int add_text(struct hand_line line, double at, double width, uint32_t rgb,
                    const char *text) {
    line.pen.rgb = rgb;
    return drawing_text_within(line.drawing, line.pen, line.area.x + em(line.drawing, at),
                               line.baseline, em(line.drawing, width), text);
}

static int add_cards(struct hand_line line, int x, const struct cards *cards) {
    return drawing_cards_as_text(line.drawing, cards, x, line.baseline, line.pen.type.size);
}

static void add_net(struct hand_line line, double right, const struct listed_hand *hand,
                    const struct listed_player *player) {
    line.pen.rgb = THEME_TEXT;
    drawing_text_before(line.drawing, line.pen, line.area.x + em(line.drawing, right),
                        line.baseline,
                        hand->in_doubt ? "in doubt" : phrase_of("%+.1f", player->net + 0.0).text);
}

static void add_button(struct hand_line line, double at, double width, enum popup_target target,
                       int index, const char *text, bool on) {
    add_text(line, at + 0.4, width - 0.5, on ? THEME_GOOD : THEME_ACCENT, text);
    drawing_hotspot(line.drawing,
                    (struct rect){line.area.x + em(line.drawing, at), line.area.y,
                                  em(line.drawing, width), line.area.height},
                    (int)target, index);
}

// Returns where the first begins. They end at `right`.
static int add_shown_cards(struct hand_line line, int right, const struct listed_hand *hand) {
    int shown = 0;
    for (int i = 0; i < hand->player_count; i++)
        shown += i != hand->subject && hand->players[i].shown;
    for (int i = hand->player_count; i-- > 0;) {
        const struct listed_player *player = &hand->players[i];
        if (i == hand->subject || !player->shown)
            continue;
        int name = em(line.drawing, shown > 1 ? 1.8 : 5),
            cards = em(line.drawing, 1.45 * player->cards.count);
        if (right - cards - name < line.area.x + em(line.drawing, 30))
            break;
        right -= cards;
        add_cards(line, right, &player->cards);
        right -= name + em(line.drawing, 0.3);
        line.pen.rgb = THEME_SOFT;
        drawing_text_within(line.drawing, line.pen, right, line.baseline, name,
                            shown > 1 ? position_name(player->position) : player->name);
    }
    return right;
}

static void add_hand(const struct page *page, int index) {
    const struct listed_hands *list = page->popup->hands;
    const struct listed_hand *hand = &list->items[index];
    const struct listed_player *subject = &hand->players[hand->subject];
    struct hand_line line = take_line(page, index);
    struct date_text date = date_format(hand->played_at);
    bool today = span_starts(span_of(date_format(page->table->played_at).text),
                             phrase_of("%.10s", date.text).text);
    drawing_hotspot(line.drawing, line.area, POPUP_HAND, index);
    if (hand->played_at)
        add_text(
            line, 0, 3.2, THEME_FAINT,
            phrase_of("%.5s", date.text + (today ? strlen("2026-03-14 ") : strlen("2026-"))).text);
    add_text(line, 3.2, 2.2, THEME_SOFT, position_name(subject->position));
    int x = add_cards(line, line.area.x + em(line.drawing, 5.4), &subject->cards);
    x = MAX(x + em(line.drawing, 0.8), line.area.x + em(line.drawing, 9.2));
    x = MAX(add_cards(line, x, &hand->board), x + em(line.drawing, 7.2)) + em(line.drawing, 0.6);
    if (list->request.hands.cell.stat)
        x = MAX(drawing_text(line.drawing,
                             pen_of(line.drawing, 0.88, WEIGHT_BOLD,
                                    hand->taken ? THEME_BRIGHT : THEME_FAINT),
                             x, line.baseline, hand->taken ? "Yes" : "No"),
                x + em(line.drawing, 2.2));
    int right = add_shown_cards(line, line.area.x + em(line.drawing, 53.5), hand);
    drawing_text_within(line.drawing, line.pen, x, line.baseline, right - x - em(line.drawing, 0.5),
                        hand->actions);
    add_net(line, 57.2, hand, subject);
    add_button(line, 57.5, 4.1, POPUP_MARK, index, hand->marked ? "Marked" : "Mark", hand->marked);
    add_button(line, 61.6, 4.4, POPUP_TAG, index, hand->tags[0] ? hand->tags : "Tag…",
               hand->tags[0]);
}

static void add_player(const struct page *page, const struct listed_hand *hand, int index) {
    const struct listed_player *player = &hand->players[index];
    struct hand_line line = take_line(page, index);
    add_text(line, 0, 3, THEME_SOFT, position_name(player->position));
    add_text(line, 3, 14, player->alias ? THEME_SOFT : THEME_ACCENT, player->name);
    add_cards(line, line.area.x + em(line.drawing, 18), &player->cards);
    add_net(line, 31, hand, player);
    if (!player->alias)
        drawing_hotspot(line.drawing, line.area, POPUP_PLAYER, index);
    if (!player->hands)
        return;
    for (int i = 0; i < LISTED_STATS; i++) {
        const struct statistic *stat = stat_find(span_of(listed_stats[i]));
        add_text(
            line, 35 + 7 * i, 7, THEME_TEXT,
            phrase_of("%s %s", stat->label, stat_format_or_counts(stat, player->pairs[i], 0).text)
                .text);
    }
    add_text(line, 56, 10, THEME_FAINT,
             phrase_of("%" PRIu32 " hand%s", player->hands, plural(player->hands)).text);
}

static void add_chosen(const struct page *page, const struct listed_hand *hand) {
    struct hand_line line = take_line(page, 0);
    int x = add_text(line, 0, 30, THEME_SOFT, phrase_of("Hand %s", hand->id).text);
    add_cards(line, x + em(line.drawing, 1), &hand->board);
    page_add_words(page, THEME_TEXT, 2, hand->actions);
    for (int i = 0; i < hand->player_count; i++)
        add_player(page, hand, i);
    page_add_words(page, THEME_FAINT, 1,
                   "Results are in big blinds. Click a player for their popup.");
}

void page_add_hands(const struct page *page) {
    const struct listed_hands *list = page->popup->hands;
    const struct listed_hand *chosen = popup_chosen_hand(page->popup);
    const struct cell_hands *wanted = &list->request.hands;
    if (chosen) {
        add_chosen(page, chosen);
        return;
    }
    if (wanted->cell.stat)
        page_add_words(page, THEME_BRIGHT, 1,
                       phrase_of("%s: the latest opportunities, and whether each was taken",
                                 cell_title(wanted->cell).text)
                           .text);
    for (int i = 0; i < list->count; i++)
        add_hand(page, i);
    page_take_line(page, 0.3);
    page_add_words(page, list->failure.message[0] ? THEME_BAD : THEME_FAINT, 1,
                   list->failure.message[0] ? list->failure.message
                   : list->count            ? ACTION_LINE_KEY ". Click a hand for its players."
                   : wanted->showdowns_only && !page->table->setup.rules.past_cards
                       ? "This room's rules do not allow past cards."
                       : "There are no such hands yet.");
}
