// The replay's last step: what went in must equal what came out. Gives each player's net.
#pragma once

#include "core/hand/betting.h"

bool settlement_check(struct hand *hand, const struct stakes *stakes, struct error *error);
