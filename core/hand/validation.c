#include "core/hand/validation.h"

#include "core/hand/deck.h"
#include "core/hand/seating.h"
#include "core/hand/settlement.h"

bool hand_validate(struct hand *hand, struct error *error) {
    struct stakes stakes;
    return seating_arrange(hand, error) && deck_check(hand, error) &&
           betting_validate(hand, &stakes, error) && settlement_check(hand, &stakes, error);
}
