// The colours of all but the panels, whose layouts have their own.
#pragma once

enum {
    THEME_WINDOW = 0x111419,
    THEME_PLATE = 0x1B1F27,
    THEME_RAISED = 0x2B313C,
    THEME_RULE = 0x2E3440,
    THEME_HAIRLINE = 0x566070,
    THEME_BRIGHT = 0xFFFFFF,
    THEME_TEXT = 0xE3E7ED,
    THEME_SOFT = 0xAAB2BD,
    THEME_FAINT = 0x838C99,
    THEME_ACCENT = 0x7DB4FF,
    THEME_BUTTON = 0x2F6FD6,
    THEME_GOOD = 0x5FCF8E,
    THEME_WARNING = 0xF5B342,
    THEME_BAD = 0xFF8A80,
};
