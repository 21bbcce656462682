// For a list of the hands that show a leak.
#pragma once

#include "core/study/hand_refs.h"
#include "hud/api/resources/request.h"

// Adds those of the detector that the request's `leak` and `bracket` name.
bool leak_hands_find(struct request *request, struct hand_refs *hands);
