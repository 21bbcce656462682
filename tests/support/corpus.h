// Real hands, which are not ours to ship. docs/development.md says what the corpus holds.
#pragma once

#include "tests/support/test.h"

// The real path of a folder within it, or NULL where there is no corpus. The caller frees it.
char *corpus_folder(const char *within);

// Whether a test may be skipped for want of real files or a real client: not in CI with a corpus.
bool may_skip(void);

#define skip_or_fail() (require(may_skip()), skip())
