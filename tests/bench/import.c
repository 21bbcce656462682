// Builds a database of ten million hands, or as many as the second argument says, at the path that
// the first gives. On the way it times the import and the commands that read it back.
#include <uv.h>

#include "tail/files.h"
#include "tests/support/corpus.h"
#include "tests/support/measure.h"
#include "tests/support/population.h"

enum { HANDS_PER_IMPORT = 1000000 };

static double size_of(const char *path) {
    struct file_info info;
    require(file_inspect(path, &info) == 0);
    return (double)info.size;
}

// Returns how many hands were new.
static int time_import(const char *title, const char *folder, const char *database, int stored) {
    double zstd = run_timed(ARGUMENTS("sh", "-c", "zstd -1 -T1 -qrc \"$0\" >/dev/null", folder));
    uint64_t start = uv_hrtime();
    double memory;
    const char *const *import = ARGUMENTS(POKERHUD, "import", folder, "--db", database, "--json");
    json_t *counts = parse_json(run_watching_memory(import, &memory).out);
    double seconds = seconds_since(start);
    int imported = int_at(counts, "imported");
    printf("  %-34s %7.0f hands/s, %.1f times zstd, %3.0f MB of memory, %3.0f bytes a hand\n",
           title, (imported + int_at(counts, "duplicates")) / seconds, seconds / zstd, memory,
           size_of(database) / (stored + imported));
    return imported;
}

static void time_stats(const char *database, const char *name, const char *filter) {
    const char *const *arguments =
        ARGUMENTS(POKERHUD, "stats", name, "--db", database, "--json", filter);
    int hands = int_at(parse_json(process_end(process_start(arguments), 0).out), "hands");
    const char *const *plain = ARGUMENTS(POKERHUD, "stats", name, "--db", database, filter);
    printf("  stats %-12s %-18s over %8d hands: %3.0f ms, or as JSON %3.0f ms\n", name,
           filter ? filter : "", hands, 1000 * median_seconds(plain),
           1000 * median_seconds(arguments));
}

static void time_filters_and_page(const char *database) {
    time_stats(database, "Hero", "--from=2020-01-01");
    time_stats(database, "Hero", "--stakes=0.10");
    printf("  winnings: %.1f s\n", run_timed(ARGUMENTS(POKERHUD, "winnings", "--db", database)));
    double seconds =
        median_seconds(ARGUMENTS(POKERHUD, "report", "--db", database, "--out=page.html"));
    printf("  report: %.1f s, %.1f MB\n", seconds, size_of("page.html") / 1e6);
}

int main(int argc, char **argv) {
    char *folder = argc > 1 ? path_resolve(argv[1]) : NULL,
         *corpus = corpus_folder("played/pokerstars-2025");
    int total = argc > 2 ? (int)strtol(argv[2], NULL, 10) : 10 * HANDS_PER_IMPORT;
    require(folder && enter_scratch(NULL) == 0);
    const char *database = keep(path_join(keep(folder), "bench.db"));
    setvbuf(stdout, NULL, _IOLBF, 0);
    puts("Import, and reading back");
    if (corpus)
        time_import("Real hands, into none", keep(corpus), "corpus.db", 0);

    struct population population;
    population_init(&population, "Mizar", 1);
    for (int stored = 0; stored < total;) {
        int hands = MIN(total - stored, HANDS_PER_IMPORT);
        int64_t bytes = population_write(&population, "hands", hands);
        const char *title = text("%d B hands, into %d", (int)(bytes / hands), stored);
        require(time_import(title, "hands", database, stored) == hands);
        folder_remove_flat("hands");
        if (stored == 0)
            time_filters_and_page(database);
        stored += hands;
    }
    printf("  players: %d\n", population.seen);
    time_stats(database, "Hero", NULL);
    time_stats(database, population.table.seats[1].name, NULL);
    return leave_scratch(NULL);
}
