#pragma once

/* Steps through the lists of items in a venue file. It remembers the current item, so that an error can name
 * it. */

#include "base/wf-json-scanner.h"
#include "base/wf-progress.h"
#include "venue/model/wf-fields.h"

/* How many items pass between two checks for cancellation, or two reports of progress. */
#define WF_ITEMS_BETWEEN_REPORTS 16384

typedef struct {
  WfJsonScanner *json;
  const WfProgress *progress; /* Nullable. */
  WfItemType type;
  const char *item_start; /* NULL outside an item. */
  guint index;
} WfListCursor;

/* Goes to item @index of the list that the scanner is in. Returns FALSE at the end of the list, after an
 * error, and when the work is cancelled. */
gboolean wf_list_cursor_next (WfListCursor *self, guint index);

/* Moves the scanner's error to @error, with "line 12: node 7: " in front. */
void wf_list_cursor_propagate_error (WfListCursor *self, GError **error);
