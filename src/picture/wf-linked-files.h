#pragma once

#include "venue/model/wf-venue.h"

/* An SVG plan may be drawn over a scan that is in a file of its own, which is then as much a part of the
 * venue. */

/* Whether the picture of one of the floors links to the file at @path. */
gboolean wf_linked_files_contain (const WfVenue *venue, const char *path);
