#pragma once

/* The properties under which our own GeoJSON holds the fields of an item. */

#include "formats/context/wf-columns.h"

/* For a node, link, place or area. */
const WfColumn *wf_geojson_get_columns (WfItemType type);
