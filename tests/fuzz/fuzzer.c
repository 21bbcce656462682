// libFuzzer's entry points. `./run fuzz TARGET` builds this, and names the target in FUZZ_TARGET
// and the folder that gets its seeds in FUZZ_SEEDS.
#include "tests/support/fuzz_targets.h"
#include "tests/support/test.h"

int LLVMFuzzerInitialize(const int *argc, char ***argv);
int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size);

static const struct fuzz_target *chosen;

static void write_seed(void *count, const char *seed) {
    write_file(text("%s/seed-%d", getenv("FUZZ_SEEDS"), ++*(int *)count), seed);
}

int LLVMFuzzerInitialize(const int *argc, char ***argv) {
    const char *name = getenv("FUZZ_TARGET");
    chosen = fuzz_targets;
    while (chosen->name && !(name && strcmp(name, chosen->name) == 0))
        chosen++;
    if (!chosen->name) {
        fputs("The targets are:", stderr);
        for (chosen = fuzz_targets; chosen->name; chosen++)
            fprintf(stderr, " %s", chosen->name);
        fputc('\n', stderr);
        exit(2);
    }
    if (getenv("FUZZ_SEEDS"))
        chosen->seed(chosen, write_seed, &(int){0});
    return 0;
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    chosen->run(chosen, (struct span){(const char *)data, size});
    return 0;
}
