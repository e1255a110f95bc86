#pragma once

#include "formats/wf-export.h"

void wf_osm_write (WfExport *export);
