#pragma once

#include "route/graph/wf-request.h"

/* Imports files that a test writes, with ' for each ". The format is that of the name. */

/* The notes of the latest import, a line each, or its error. */
extern char imported_notes[8192];

#define assert_noted(text) \
  g_assert_cmpstr (strstr (imported_notes, (text)) != NULL ? (text) : imported_notes, ==, (text))

/* NULL if it is refused. @files are names and contents in turn, ending with NULL; the first is the one
 * imported. */
WfVenue *try_import (const WfVenue *into, const char *const *files);

#define TRY_IMPORT(into, ...) try_import ((into), (const char *const[]){ __VA_ARGS__, NULL })

/* The same for an import that must work. */
WfVenue *must_import (const WfVenue *into, const char *const *files);

#define IMPORT(into, ...) must_import ((into), (const char *const[]){ __VA_ARGS__, NULL })

/* OpenStreetMap XML from elements such as "n1 0,0|n2 10,0|w1 1,2 highway=path|r1 1 type=multipolygon", in
 * metres. */
char *make_osm (const char *sketch);

/* The metres of the shortest route through @stops, such as "Gate>Zoo", rounded; -1 if there is none. */
int measure_route (const WfVenue *venue, const char *stops, gboolean step_free);
