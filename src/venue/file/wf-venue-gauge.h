#pragma once

#include "base/wf-encoding.h"
#include "base/wf-json-scanner.h"
#include "base/wf-text.h"

/* Holds a venue file to its limits as its bytes pass, so that one beyond them is refused before it is in
 * memory. It follows only the punctuation, and where that is wrong it stands aside: the reader says why. */

#define WF_GAUGE_KEY_SIZE 32

typedef struct {
  char closer;
  guint n_commas;
  guint max_entries;
} WfGaugeLevel;

/* Starts as all zeros. */
typedef struct {
  const WfByteOrderMark *byte_order; /* NULL without a mark. */
  guint64 n_bytes;
  guint32 unit; /* As much of a code unit as has passed. */
  gboolean lost;

  guint n_line_ends;
  gboolean after_return;
  char mark; /* The latest punctuation outside a text. */
  gboolean in_text, escaped;
  char text[WF_GAUGE_KEY_SIZE]; /* The start of the latest text. */
  gsize text_length;

  int depth;
  WfGaugeLevel levels[WF_JSON_MAX_DEPTH + 1]; /* By depth. */
  char venue_key[WF_GAUGE_KEY_SIZE], item_key[WF_GAUGE_KEY_SIZE];
  gboolean in_item_list;
  gsize item_size;
} WfVenueGauge;

/* Takes the next bytes of the file. An error starts at "line". */
gboolean wf_venue_gauge_feed (WfVenueGauge *self, const char *bytes, gsize size, GError **error);
