// PokerStars restricts equity, ICM and range tools during play.
#pragma once

// Says so if one of its tables is open. With no display it says nothing.
void warn_if_playing(void);
