#pragma once

#include "formats/context/wf-export.h"

void wf_osm_write (WfExport *export);
