// Real hands, which are not ours to ship. docs/development.md says what the corpus holds.
#pragma once

// The real path of a folder within it, or NULL where there is no corpus. The caller frees it.
char *corpus_folder(const char *within);
