// A note typed through an input method. The test sends the events that SDL makes of one.
#include "hud/home/note_window.h"
#include "tests/support/setup.h"
#include "tests/support/stage.h"

static uint64_t after(struct note_window *note, SDL_Event event) {
    note_window_handle(note, &event);
    return drawing_hash(&note->page.drawing);
}

static void text_shows_while_it_is_composed_and_is_kept_only_once_it_is_chosen(void **state) {
    stage_open(STAGE_BARE, 800, 600);
    require(windows_start(&(struct error){0}));
    struct note_window *note = keep(allocate(1, sizeof *note));
    struct message *message = keep(message_new(MESSAGE_NOTE, NULL));
    note->page = (struct page_window){test_fonts(), .scale = 1};
    message->payload = keep(string_copy("ab"));
    note_window_open(note, message);

    uint64_t before = drawing_hash(&note->page.drawing);
    uint64_t composing = after(note, (SDL_Event){.edit = {SDL_TEXTEDITING, .text = "にほん"}});
    uint64_t entered = after(note, (SDL_Event){.key = {SDL_KEYDOWN, .keysym.sym = SDLK_RETURN}});
    uint64_t cancelled = after(note, (SDL_Event){.edit = {SDL_TEXTEDITING, .text = ""}});
    after(note, (SDL_Event){.edit = {SDL_TEXTEDITING, .text = "にほん"}});
    after(note, (SDL_Event){.text = {SDL_TEXTINPUT, .text = "日本"}});
    const char *kept = text("%s|%s", buffer_string(&note->text), buffer_string(&note->composing));
    after(note, (SDL_Event){.key = {SDL_KEYDOWN, .keysym.sym = SDLK_ESCAPE}});
    SDL_Quit();
    assert_true(composing != before && entered == composing && cancelled == before);
    assert_string_equal(kept, "ab日本|");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        TEST(text_shows_while_it_is_composed_and_is_kept_only_once_it_is_chosen)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
