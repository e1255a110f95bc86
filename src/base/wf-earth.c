#include "base/wf-earth.h"

#include <glib/gi18n-lib.h>
#include <string.h>

#include "base/wf-error.h"
#include "base/wf-number.h"

#define EQUATOR_RADIUS_M 6378137.0
#define FLATTENING (1 / 298.257223563)
#define ECCENTRICITY_SQUARED (FLATTENING * (2 - FLATTENING))

/* In metres from the Earth's centre, with z towards the North Pole. */
typedef struct {
  double x, y, z;
} Vector;

typedef struct {
  Vector origin, east, south, up;
} Plane;

static double
dot (Vector a, Vector b)
{
  return a.x * b.x + a.y * b.y + a.z * b.z;
}

static Vector
advance (Vector from, Vector direction, double distance)
{
  return (Vector){ from.x + direction.x * distance, from.y + direction.y * distance,
                   from.z + direction.z * distance };
}

static Plane
tangent_plane_at (WfLatLon position)
{
  const double sin_lat = sin (position.lat * WF_DEGREE);
  const double cos_lat = cos (position.lat * WF_DEGREE);
  const double sin_lon = sin (position.lon * WF_DEGREE);
  const double cos_lon = cos (position.lon * WF_DEGREE);
  const double radius = EQUATOR_RADIUS_M / sqrt (1 - ECCENTRICITY_SQUARED * sin_lat * sin_lat);

  return (Plane){
    .origin = { radius * cos_lat * cos_lon, radius * cos_lat * sin_lon,
                radius * (1 - ECCENTRICITY_SQUARED) * sin_lat },
    .east = { -sin_lon, cos_lon, 0 },
    .south = { sin_lat * cos_lon, sin_lat * sin_lon, -cos_lat },
    .up = { cos_lat * cos_lon, cos_lat * sin_lon, sin_lat },
  };
}

WfPoint
wf_earth_to_plane (WfLatLon origin, WfLatLon position)
{
  const Plane plane = tangent_plane_at (origin);
  const Vector offset = advance (tangent_plane_at (position).origin, plane.origin, -1);

  return (WfPoint){ dot (offset, plane.east), dot (offset, plane.south) };
}

/* Stretched so that the ellipsoid becomes the unit sphere. */
static Vector
to_sphere (Vector v)
{
  return (Vector){ v.x / EQUATOR_RADIUS_M, v.y / EQUATOR_RADIUS_M,
                   v.z / (EQUATOR_RADIUS_M * (1 - FLATTENING)) };
}

WfLatLon
wf_earth_from_plane (WfLatLon origin, WfPoint metres)
{
  const Plane plane = tangent_plane_at (origin);
  const Vector above = advance (advance (plane.origin, plane.east, metres.x), plane.south, metres.y);
  const Vector start = to_sphere (above);
  const Vector up = to_sphere (plane.up);
  const double discriminant = dot (start, up) * dot (start, up) - dot (up, up) * (dot (start, start) - 1);
  const Vector on_surface =
      advance (above, plane.up, (sqrt (MAX (discriminant, 0)) - dot (start, up)) / dot (up, up));

  return (WfLatLon){ atan2 (on_surface.z, (1 - ECCENTRICITY_SQUARED) * hypot (on_surface.x, on_surface.y)) /
                         WF_DEGREE,
                     atan2 (on_surface.y, on_surface.x) / WF_DEGREE };
}

double
wf_earth_chord (WfLatLon a, WfLatLon b)
{
  const Vector offset = advance (tangent_plane_at (a).origin, tangent_plane_at (b).origin, -1);

  return sqrt (dot (offset, offset));
}

#define NUMBER "\\d+(?:[.,]\\d+)?"
#define ANGLE(letters)                                                      \
  "([-+−]?)(" NUMBER ")\\s*(?:°\\s*(?:(" NUMBER ")\\s*['′’]\\s*(?:(" NUMBER \
  ")\\s*(?:\"|″|”|'')\\s*)?)?)?([" letters "]?)"
#define GROUPS_PER_ANGLE 5

static double
read_angle (const GMatchInfo *match, int first_group)
{
  g_autofree char *sign = g_match_info_fetch (match, first_group);
  g_autofree char *side = g_match_info_fetch (match, first_group + GROUPS_PER_ANGLE - 1);
  double degrees = 0;

  for (int i = 0; i < 3; i++) {
    g_autofree char *text = g_match_info_fetch (match, first_group + 1 + i);
    double part = 0;

    if (text != NULL && wf_number_parse (text, &part))
      degrees += part / pow (60, i);
  }
  return (*sign != '\0' && *sign != '+') || (side != NULL && strpbrk (side, "SsWw") != NULL) ? -degrees
                                                                                             : degrees;
}

gboolean
wf_lat_lon_parse (const char *text, WfLatLon *position, GError **error)
{
  /* A comma between digits is a decimal comma, unless the numbers have points. */
  g_autoptr (GRegex) regex = g_regex_new (
      "^\\s*" ANGLE ("NS") "(?:\\s*;\\s*|\\s*,\\s+|\\s+|(?<=[NS]),?|(?<=\\.\\d|\\d\\d),(?=-?\\d+\\.))" ANGLE (
          "EW") "\\s*$",
      G_REGEX_CASELESS, 0, NULL);
  g_autoptr (GMatchInfo) match = NULL;

  if (!g_regex_match (regex, text, 0, &match))
    return wf_fail (error, WF_ERROR_INVALID,
                    _ ("Write the latitude and then the longitude, as in 52.5163, 13.3777"));

  const WfLatLon read = { read_angle (match, 1), read_angle (match, 1 + GROUPS_PER_ANGLE) };

  if (fabs (read.lat) > 90)
    return wf_fail (error, WF_ERROR_INVALID, _ ("A latitude lies between -90 and 90; it comes first"));
  if (fabs (read.lon) > 180)
    return wf_fail (error, WF_ERROR_INVALID, _ ("A longitude lies between -180 and 180"));
  *position = read;
  return TRUE;
}
