// Files that the page sends to be imported, all in one body: for each, a line with its size, a
// space and its name, and then its bytes.
#pragma once

#include <civetweb.h>

#include "hud/app/import_job.h"

#define LARGEST_UPLOAD (INT64_C(4) << 30)

// Writes them to a private folder, and starts their import.
bool upload_import(struct mg_connection *connection, struct import_job *job, struct error *error);
