#pragma once

/* Imports a spreadsheet of places, as a new venue or as changes to one. */

#include "formats/context/wf-import.h"

/* Reads a spreadsheet of places. Into a venue, a row with the id of one of its places changes that place. */
gboolean wf_place_list_read (WfImport *self, GError **error);
