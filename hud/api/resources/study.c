// The search for leaks, and the cards behind a number.
#include <stdlib.h>

#include "hud/api/findings.h"
#include "hud/api/known_range.h"
#include "hud/api/resources/answers.h"

json_t *findings_answer(struct request *request) {
    struct findings findings;
    bool read = findings_search(&findings, request->store, &request->accounts, &request->filter,
                                &request->error);
    json_t *answer = read ? findings_json(&findings, request->store, &request->error) : NULL;
    free(findings.items);
    return answer;
}

json_t *range_answer(struct request *request) {
    static const char *const whose[] = {[RANGE_OF_PLAYER] = "player", "field", "regulars", NULL};
    struct range_request wanted = {.accounts = &request->accounts,
                                   .filter = request->filter,
                                   .passed = request_flag(request, "passed")};
    struct span cell = span_of(request_text(request, "cell"));
    struct known_range range;
    int choice;
    if (!request_choice(request, "whose", whose, &choice) ||
        (cell.size && !stat_cell_parse(cell, &wanted.cell, &request->error)))
        return NULL;
    wanted.whose = (enum whose_range)choice;
    bool read = known_range_load(&range, request->store, &wanted, &request->error);
    return read ? known_range_json(&range) : NULL;
}
