#pragma once

/* Works out a GeoJSON file's coordinate system, and converts its points to venue metres. */

#include "formats/geojson/wf-geojson-document.h"

/* Turns the document's points into venue metres, and gives the venue an origin if they were degrees. Features
 * that lie far from the rest are skipped. Returns where floors should have their corner. */
WfPoint wf_geojson_project (WfGeojsonDocument *document, gboolean is_local);
