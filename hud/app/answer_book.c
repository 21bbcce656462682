#include "hud/app/answer_book.h"

#include <stdlib.h>
#include <zlib.h>

#include "hud/api/resources/resources.h"

// As addressOf() in assets/web/api.js makes it. The caller frees it.
static char *address_of(const char *resource, const json_t *parameters) {
    char *text = json_dumps(parameters, JSON_COMPACT | JSON_SORT_KEYS);
    char *address = string_format("%s%s", resource, text);
    free(text);
    return address;
}

static json_t *compressed(const json_t *answer) {
    enum { LEVEL = 2 };
    char *text = json_dumps(answer, JSON_LINE_FLAGS);
    uLongf size = compressBound((uLong)strlen(text));
    Bytef *bytes = allocate(size, 1);
    if (compress2(bytes, &size, (const Bytef *)text, (uLong)strlen(text), LEVEL) != Z_OK)
        out_of_memory();
    json_t *json = json_base64((struct span){(const char *)bytes, size});
    free(bytes);
    free(text);
    return json;
}

json_t *answer_book_ask(struct answer_book *book, const char *resource, json_t *parameters,
                        const json_t *hidden) {
    char *address = address_of(resource, parameters);
    json_t *answer = NULL;
    if (!book->failed && !json_object_get(book->answers, address)) {
        json_object_update_missing(parameters, (json_t *)hidden);
        json_object_update_missing(parameters, book->options);
        answer = api_answer(book->api, resource_find(resources, resource, false), parameters,
                            &book->error);
        book->failed = !answer;
    }
    if (answer) {
        json_t *kept = compressed(answer);
        book->bytes += strlen(address) + json_string_length(kept);
        json_object_set_new(book->answers, address, kept);
    }
    json_decref(parameters);
    free(address);
    return answer;
}

void answer_book_add(struct answer_book *book, const char *resource, json_t *parameters) {
    json_decref(answer_book_ask(book, resource, parameters, NULL));
}
