// Replays the fuzzers' seeds, and each input that once broke something:
// tests/fuzz/findings/TARGET/.
#include "tail/files.h"
#include "tests/support/fuzz_targets.h"
#include "tests/support/test.h"

struct replayer {
    const struct fuzz_target *target;
    int inputs;
};

// From a copy of the exact size, so that a sanitizer sees a read past its end.
static void replay(struct replayer *replayer, struct span input) {
    char *copy = keep(allocate(MAX(input.size, 1), 1));
    memcpy(copy, input.data, input.size);
    replayer->target->run(replayer->target, (struct span){copy, input.size});
    replayer->inputs++;
}

static void replay_seed(void *replayer, const char *seed) {
    replay(replayer, span_of(seed));
}

static void replay_findings(struct replayer *replayer) {
    const char *folder = text(SOURCE_DIR "/tests/fuzz/findings/%s", replayer->target->name);
    struct names files = {0};
    struct buffer input = {0};
    folder_list(folder, &files);
    for (size_t i = 0; i < files.count; i++) {
        require(file_load(text("%s/%s", folder, files.items[i]), INT32_MAX, &input) == 0);
        replay(replayer, buffer_span(&input));
    }
    names_destroy(&files);
    buffer_destroy(&input);
}

static void no_seed_or_finding_breaks_a_law(void **state) {
    for (const struct fuzz_target *target = fuzz_targets; target->name; target++) {
        struct replayer replayer = {target, 0};
        target->seed(target, replay_seed, &replayer);
        assert_true(replayer.inputs > 0);
        replay_findings(&replayer);
        print_message("%s: %d inputs\n", target->name, replayer.inputs);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {TEST(no_seed_or_finding_breaks_a_law)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
