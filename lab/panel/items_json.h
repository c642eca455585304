/* The panel's items as JSON, from which a page makes its HTML. */
#pragma once

#include "lab/panel/items.h"
#include "lab/system/json_writer.h"

/* Pixels are given by their address, in the memory that the page shares. */
void items_put_json(JsonWriter *json, const char *key, const Items *items);
