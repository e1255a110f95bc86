#pragma once

/* Writes a venue as OpenStreetMap XML. */

#include "formats/context/wf-export.h"

void wf_osm_write (WfExport *export);
