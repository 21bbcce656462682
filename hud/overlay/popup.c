#include <stdlib.h>

#include "hud/overlay/popup_internal.h"

static void stop_listing(struct popup *popup) {
    free(popup->hands);
    popup->hands = NULL;
    popup->listing = (struct request){0};
    popup->chosen[0] = '\0';
}

void popup_close(struct popup *popup) {
    stop_listing(popup);
    player_data_free(popup->data);
    popup->data = NULL;
    popup->asked = (struct request){0};
    popup->page = 0;
    popup->pointed = NOBODY;
}

int popup_open_tab(const struct popup *popup) {
    const struct popup_layout *layout = &popup->data->popup;
    for (size_t i = 0; i < layout->tab_count; i++)
        if (strcmp(layout->tabs[i].name, popup->tab) == 0)
            return (int)i;
    return 0;
}

const struct listed_hand *popup_chosen_hand(const struct popup *popup) {
    for (int i = 0; popup->hands && i < popup->hands->count; i++)
        if (strcmp(popup->hands->items[i].id, popup->chosen) == 0)
            return &popup->hands->items[i];
    return NULL;
}

bool popup_point_at(struct popup *popup, const struct hotspot *hotspot) {
    int before = popup->pointed;
    popup->pointed = hotspot->what == POPUP_CELL ? hotspot->which : NOBODY;
    return popup->pointed != before;
}

struct request popup_request(const struct snapshot *table, const char *player, const char *name) {
    struct request request = request_with(REQUEST_PLAYER_DATA, player);
    name = name[0] ? name : table->setup.layout.popup;
    span_copy(span_of(name[0] ? name : scope_name(table->scope, SCOPE_FORMAT)), request.popup,
              sizeof request.popup);
    return request;
}

static struct request list_hands(struct popup *popup, struct cell_hands hands, bool sitting) {
    popup->listing = request_with(REQUEST_LIST_HANDS, popup->asked.word);
    popup->listing.hands = hands;
    popup->listing.sitting = sitting;
    return popup->listing;
}

static struct request list_for_tab(struct popup *popup) {
    if (popup->data->popup.tabs[popup_open_tab(popup)].showdowns)
        return list_hands(popup, (struct cell_hands){.showdowns_only = true}, false);
    return popup->listing;
}

struct request popup_take_data(struct popup *popup, struct player_data *data) {
    player_data_free(popup->data);
    popup->data = data;
    return list_for_tab(popup);
}

bool popup_take_hands(struct popup *popup, struct listed_hands *hands) {
    const struct request *wanted = &popup->listing, *got = &hands->request;
    if (wanted->kind != got->kind || strcmp(wanted->word, got->word) != 0 ||
        wanted->sitting != got->sitting || wanted->hands.cell.stat != got->hands.cell.stat ||
        memcmp(&wanted->hands.cell.split, &got->hands.cell.split, sizeof(struct split)) != 0)
        return false;
    free(popup->hands);
    popup->hands = hands;
    return true;
}

static struct request click_cell(struct popup *popup, int which) {
    assert(popup->data);
    const struct popup_column *column =
        &popup->data->popup.lines[which / MAX_POPUP_COLUMNS].columns[which % MAX_POPUP_COLUMNS];
    popup->pointed = NOBODY;
    return list_hands(popup, (struct cell_hands){.cell = column->cell}, column->sitting);
}

static struct request click_hand(struct popup *popup, const struct snapshot *table,
                                 const struct hotspot *hotspot) {
    assert(popup->hands);
    static_assert(MAX_SEATS <= (int)MOST_LISTED, "`which` is a hand's index or a player's");
    const struct listed_hand *hand = &popup->hands->items[hotspot->which];
    if (hotspot->what == POPUP_MARK)
        return request_with(hand->marked ? REQUEST_UNMARK : REQUEST_MARK, hand->id);
    if (hotspot->what == POPUP_TAG)
        return request_with(REQUEST_OPEN_TAG, hand->id);
    if (hotspot->what == POPUP_HAND) {
        memcpy(popup->chosen, hand->id, sizeof popup->chosen);
        return (struct request){0};
    }
    const struct listed_hand *chosen = popup_chosen_hand(popup);
    assert(chosen);
    struct request request = popup_request(table, chosen->players[hotspot->which].name, "");
    popup_close(popup);
    return popup->asked = request;
}

bool popup_click(struct popup *popup, const struct snapshot *table, const struct hotspot *hotspot,
                 struct request *request) {
    *request = (struct request){0};
    if (!popup->data && !popup->hands) // the last drawing is still up, while the next is awaited
        return true;
    switch (hotspot->what) {
    case POPUP_TAB:
        assert(popup->data);
        stop_listing(popup);
        popup->page = 0;
        memcpy(popup->tab, popup->data->popup.tabs[hotspot->which].name, sizeof popup->tab);
        *request = list_for_tab(popup);
        return true;
    case POPUP_PAGE:
        popup->page = hotspot->which;
        return true;
    case POPUP_BACK:
        if (!popup_chosen_hand(popup))
            stop_listing(popup);
        popup->chosen[0] = '\0';
        return true;
    case POPUP_CELL:
        *request = click_cell(popup, hotspot->which);
        return true;
    case POPUP_HAND:
    case POPUP_MARK:
    case POPUP_TAG:
    case POPUP_PLAYER:
        *request = click_hand(popup, table, hotspot);
        return hotspot->what != POPUP_TAG;
    case POPUP_NOTE:
        *request = request_with(REQUEST_OPEN_NOTE, popup->asked.word);
        return false;
    default:
        return false;
    }
}
