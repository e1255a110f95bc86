#pragma once

/* Keeps the names that are printed on the floor's picture matched to its places, so that the canvas does not
 * repeat them. The picture is read for this only if a place on the floor has an outline. */

#include "app/editor/wf-editor.h"
#include "render/plan/wf-printed-names.h"

typedef struct {
  WfPrintedNames *names;

  /* What they were matched for. */
  GArray *labels;
  WfId floor;
  guint state;
} WfPrintedNamesCache;

/* Lent until the next call. NULL if none are known. */
const WfPrintedNames *wf_printed_names_cache_get (WfPrintedNamesCache *self, WfEditor *editor);
void wf_printed_names_cache_clear (WfPrintedNamesCache *self);
