// Names that stand for no one person, in whatever format a converter has put the hand.
#pragma once

#include "core/hand/hand.h"

// Marks the names that the hand's room makes up, and those that only tell a position. A hero who is
// named for a position becomes "Hero".
void aliases_mark(struct hand *hand);
