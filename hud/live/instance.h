// One HUD to a database: two would draw every panel twice.
#pragma once

#include "core/base/error.h"

struct instance;

// NULL if another HUD has the database. The claim ends with the process, however that ends.
struct instance *instance_claim(const char *database, struct error *error);
void instance_release(struct instance *instance);
