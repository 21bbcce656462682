// The files that an upgrade wants read again, since an older version stored too little of them.
#pragma once

#include "core/store/store.h"

typedef void path_visitor(void *context, struct span path);
bool store_visit_files_to_reread(struct store *store, path_visitor *visit, void *context,
                                 struct error *error);
bool store_clear_files_to_reread(struct store *store, struct error *error);
