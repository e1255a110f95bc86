#pragma once

/* Makes up positions for the stops that a feed gives none. */

#include "formats/gtfs/wf-gtfs-feed.h"

/* Gives a position to each of @stops whose `at` is NAN. They all have their `pathways` and `storey`, and
 * their parents' `at` is set or NAN too. Fails only when it is cancelled. */
gboolean wf_gtfs_lay_out (const GPtrArray *stops, WfProgress *progress, GError **error);
