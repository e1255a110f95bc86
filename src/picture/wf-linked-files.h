#pragma once

/* Finds the files that a venue's pictures link to. An SVG plan may be drawn over a scan in a file of its own,
 * which must not be overwritten either. */

#include "venue/model/wf-venue.h"

/* Whether the picture of one of the floors links to the file at @path. */
gboolean wf_linked_files_contain (const WfVenue *venue, const char *path);
