#pragma once

/* A list of routes to find: a table with the columns "from" and "to", or just two columns. */

#include "route/places/wf-gazetteer.h"

#define WF_PAIRS_MAX_BYTES ((gsize) 256 << 20)

typedef struct {
  char *text; /* As the file has it. */
  WfStop stop;
} WfPairEnd;

typedef struct {
  WfPairEnd from, to;
} WfPair;

/* An array of WfPair. @encoding is NULL for UTF-8. An error reads "FILE: line 3: the cause". */
GArray *wf_pairs_load (const char *path, const char *encoding, const WfGazetteer *gazetteer, GError **error);

/* The same for text. An error starts at "line". */
GArray *wf_pairs_read (GBytes *bytes, const WfGazetteer *gazetteer, GError **error);
