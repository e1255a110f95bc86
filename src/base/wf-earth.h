#pragma once

/* Converts between latitude and longitude and a venue's flat metres, by projecting onto a local tangent plane
 * of the WGS 84 ellipsoid. */

#include "base/wf-geometry.h"

/* Degrees on WGS 84. */
typedef struct {
  double lat, lon;
} WfLatLon;

/* Metres east and south of @origin, on the plane that touches the ellipsoid there; and back. */
WfPoint wf_earth_to_plane (WfLatLon origin, WfLatLon position);
WfLatLon wf_earth_from_plane (WfLatLon origin, WfPoint metres);

/* In metres, straight through the Earth. */
double wf_earth_chord (WfLatLon a, WfLatLon b);

/* Reads a pair as maps give it: "52.52, 13.405", "52,52; 13,405" or "52°31'12\"N 13°24'18\"E". */
gboolean wf_lat_lon_parse (const char *text, WfLatLon *position, GError **error);
