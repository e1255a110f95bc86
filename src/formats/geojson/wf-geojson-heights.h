#pragma once

/* Heights in coordinates, for a file that gives its lines no levels. They are either storeys or terrain. */

#include "formats/geojson/wf-geojson-document.h"

/* The heights of the storeys in metres, from the bottom; none if the heights are those of terrain. Heights
 * that only stand for "unknown" become NAN, and those that count storeys become metres. */
GArray *wf_geojson_find_storeys (WfGeojsonDocument *document);
