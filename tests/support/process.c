#include "tests/support/process.h"

struct process *await_ready(struct process *hud) {
    // An earlier run's event would do for this one's, so the HUD's own words are awaited first.
    await(strstr(read_file(hud->err_path), "ready;") ||
          strstr(read_file(hud->err_path), "to have hands saved"));
    await(strstr(read_file("events"), "{\"event\":\"ready\"}\n"));
    return hud;
}

// NULL until the whole line is written.
static const char *hand_event(int number) {
    static const char start[] = "{\"event\":\"hand\"";
    struct span events = span_of(read_file("events"));
    for (int i = 0; i < number; i++)
        if (!span_skip_past(&events, start))
            return NULL;
    return strchr(events.data, '\n') ? events.data - strlen(start) : NULL;
}

json_t *await_hand(int number) {
    await(hand_event(number));
    return parse_json(hand_event(number));
}

static void release_json(void *value) {
    json_decref(value);
}

json_t *parse_json(const char *line) {
    json_t *value = json_loads(line, JSON_DISABLE_EOF_CHECK, NULL);
    if (!value)
        give_up(text("JSON in \"%s\"", line), __FILE__, __LINE__);
    defer(release_json, value);
    return value;
}

json_t *json_at(json_t *value, const char *path) {
    for (struct span rest = span_of(path); rest.size;) {
        struct span step = span_take_until(&rest, '.');
        int index;
        value = json_is_array(value) && span_take_int(&step, &index)
                    ? json_array_get(value, (size_t)index)
                    : json_object_get(value, text("%.*s", SPAN_ARGS(step)));
    }
    if (!value)
        give_up(text("the JSON has %s", path), __FILE__, __LINE__);
    return value;
}

int int_at(json_t *value, const char *path) {
    require(json_is_integer(json_at(value, path)));
    return (int)json_integer_value(json_at(value, path));
}

const char *string_at(json_t *value, const char *path) {
    require(json_is_string(json_at(value, path)));
    return json_string_value(json_at(value, path));
}

int hands_of(const char *name) {
    struct outcome stats = pokerhud("stats", name, "--all", "--json");
    return stats.status == 0 ? int_at(parse_json(stats.out), "hands") : 0;
}
