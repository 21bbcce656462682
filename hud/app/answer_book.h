// The answers that a report carries, each compressed, under the address that the page will ask for.
#pragma once

#include "hud/api/resources/request.h"

struct answer_book {
    struct api *api;
    json_t *options; // of the filter, which every question is under and no address repeats
    json_t *answers;
    size_t bytes;

    // The first failure sticks, and later questions are not asked.
    bool failed;
    struct error error;
};

// Asks, and keeps the answer. Takes over `parameters`; `hidden` are further ones that the address
// leaves out, or NULL. The caller releases the answer, which is NULL if it was kept before, or on
// failure.
json_t *answer_book_ask(struct answer_book *book, const char *resource, json_t *parameters,
                        const json_t *hidden);

// The same, where the answer is not needed.
void answer_book_add(struct answer_book *book, const char *resource, json_t *parameters);
