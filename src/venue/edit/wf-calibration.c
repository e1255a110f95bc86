#include "venue/edit/wf-calibration.h"

#include <glib/gi18n-lib.h>

#include "base/wf-array.h"
#include "base/wf-error.h"
#include "venue/edit/wf-perspective-fit.h"
#include "venue/model/wf-fields.h"
#include "venue/model/wf-floor.h"
#include "venue/model/wf-query.h"

#define MIN_SPAN_UNITS 0.01
#define MIN_SPAN_M 0.01
#define MAX_SPAN_M 200000.0
#define MAX_MEASUREMENTS 30

/* Drops digits that are far below the precision of a click, to keep the file readable. */
static double
round_for_file (double value)
{
  char text[G_ASCII_DTOSTR_BUF_SIZE];

  return fabs (value) < 1e-9 ? 0 : g_ascii_strtod (g_ascii_formatd (text, sizeof text, "%.9g", value), NULL);
}

static gboolean
check_apart (const WfFloor *floor, const WfPoint points[2], GError **error)
{
  return wf_point_distance (points[0], points[1]) >= MIN_SPAN_UNITS ||
         wf_fail (error, WF_ERROR_INVALID,
                  _ ("The two points on “%s” are the same spot; pick two that are far apart"),
                  wf_floor_get_label (floor));
}

static gboolean
check_placement (const WfFloor *floor, GError **error)
{
  return (wf_field_check_number (WF_FIELD_POSITIVE, floor->scale) == NULL &&
          hypot (floor->offset_m.x, floor->offset_m.y) <= WF_MAX_NUMBER) ||
         wf_fail (error, WF_ERROR_INVALID, _ ("That would give “%s” a scale beyond all reason"),
                  wf_floor_get_label (floor));
}

/* The floor, placed so that its @points are at @metres. */
static WfFloor
fit (const WfFloor *floor, const WfPoint points[2], const WfPoint metres[2])
{
  const double turn = wf_point_heading (metres[0], metres[1]) - wf_point_heading (points[0], points[1]);
  WfFloor fitted = *floor;

  fitted.scale =
      round_for_file (wf_point_distance (metres[0], metres[1]) / wf_point_distance (points[0], points[1]));
  fitted.rotation_deg = round_for_file (remainder (turn / WF_DEGREE, 360));
  fitted.offset_m = (WfPoint){ 0, 0 };

  /* Two points say less than the measured distances, so the lengths stay as they are. */
  if (wf_floor_has_perspective (floor))
    fitted.perspective.factor =
        CLAMP (round_for_file (floor->perspective.factor * floor->scale / fitted.scale), WF_MIN_POSITIVE,
               WF_MAX_NUMBER);

  const WfPoint offset = wf_point_subtract (metres[0], wf_floor_to_metres (&fitted, points[0]));

  fitted.offset_m = (WfPoint){ round (offset.x * 1e4) / 1e4 + 0.0, round (offset.y * 1e4) / 1e4 + 0.0 };
  return fitted;
}

static gboolean
check_measurement (const WfFloor *floor, const WfPoint points[2], double metres, GError **error)
{
  return check_apart (floor, points, error) &&
         (metres > 0 || wf_fail (error, WF_ERROR_INVALID, _ ("The distance must be above 0")));
}

gboolean
wf_calibration_set_scale (WfVenue *venue, WfId floor, const WfPoint points[2], double metres, GError **error)
{
  WfFloor changed = *wf_venue_get_floor (venue, floor);

  if (!check_measurement (&changed, points, metres, error))
    return FALSE;
  changed.scale = round_for_file (metres / wf_point_distance (points[0], points[1]));
  changed.perspective = wf_default_floor.perspective;
  return check_placement (&changed, error) && wf_venue_put (venue, WF_ITEM_FLOOR, &changed) != WF_NO_ID;
}

/* The floor's own scale becomes that at the centre, for what needs only a rough one. */
static gboolean
fit_measurements (WfVenue *venue, WfFloor floor, WfMeasurements measurements, GError **error)
{
  const WfBox picture = wf_floor_picture_get_box (&floor.picture);
  const WfPerspective fitted = wf_perspective_fit (
      measurements, wf_box_is_empty (picture) ? wf_query_bounds (venue, floor.id) : picture);

  floor.scale = round_for_file (fitted.factor * sqrt (fitted.stretch));
  floor.perspective = (WfPerspective){
    round_for_file (1 / sqrt (fitted.stretch)),
    fitted.centre,
    round_for_file (fitted.stretch),
    round_for_file (fitted.shear),
    { round_for_file (fitted.tilt.x), round_for_file (fitted.tilt.y) },
    measurements,
    floor.perspective.extra,
  };
  if (!wf_schema_is_in_range (wf_schema_get (WF_ITEM_FLOOR), &floor) || isnan (floor.scale))
    floor.scale = 0;
  return check_placement (&floor, error) && wf_venue_put (venue, WF_ITEM_FLOOR, &floor) != WF_NO_ID;
}

gboolean
wf_calibration_add_distance (WfVenue *venue, WfId floor, const WfPoint points[2], double metres,
                             GError **error)
{
  const WfFloor *old = wf_venue_get_floor (venue, floor);
  const WfMeasurements known = old->perspective.measurements;
  g_autoptr (GArray) all = WF_ARRAY_NEW (WfMeasurement);

  if (!check_measurement (old, points, metres, error))
    return FALSE;
  if (known.n >= MAX_MEASUREMENTS)
    return wf_fail (error, WF_ERROR_INVALID, _ ("A floor takes at most %d distances"), MAX_MEASUREMENTS);
  g_array_append_vals (all, known.items, known.n);
  g_array_append_vals (all,
                       &(WfMeasurement){ wf_point_round (points[0]), wf_point_round (points[1]), metres }, 1);
  return fit_measurements (venue, *old, (WfMeasurements){ WF_ARRAY_DATA (WfMeasurement, all), all->len },
                           error);
}

void
wf_calibration_remove_distance (WfVenue *venue, WfId floor)
{
  WfFloor changed = *wf_venue_get_floor (venue, floor);
  const WfMeasurements known = changed.perspective.measurements;

  if (known.n > 1 && known.n <= MAX_MEASUREMENTS &&
      fit_measurements (venue, changed, (WfMeasurements){ known.items, known.n - 1 }, NULL))
    return;
  changed.perspective = wf_default_floor.perspective;
  wf_venue_put (venue, WF_ITEM_FLOOR, &changed);
}

guint
wf_calibration_share_scale (WfVenue *venue, WfId floor)
{
  const WfFloor model = *wf_venue_get_floor (venue, floor);
  guint n_changed = 0;

  WF_FOREACH (WfFloor, other, venue, WF_ITEM_FLOOR) {
    WfFloor changed = *other;

    if (wf_floor_is_calibrated (other) || !wf_floor_picture_has_size_of (&other->picture, &model.picture))
      continue;
    changed.scale = model.scale;
    wf_venue_put (venue, WF_ITEM_FLOOR, &changed);
    n_changed++;
  }
  return n_changed;
}

gboolean
wf_calibration_align (WfVenue *venue, WfId floor, const WfPoint points[2], WfId reference,
                      const WfPoint matches[2], GError **error)
{
  const WfFloor *moving = wf_venue_get_floor (venue, floor);
  const WfFloor *fixed = wf_venue_get_floor (venue, reference);

  if (floor == reference)
    return wf_fail (error, WF_ERROR_INVALID, _ ("A floor cannot be aligned to itself"));
  if (!wf_floor_is_calibrated (fixed))
    return wf_fail (error, WF_ERROR_INVALID, _ ("“%s” is not calibrated, so nothing can be aligned to it"),
                    wf_floor_get_label (fixed));
  if (!check_apart (moving, points, error) || !check_apart (fixed, matches, error))
    return FALSE;

  const WfFloor fitted =
      fit (moving, points,
           (WfPoint[]){ wf_floor_to_metres (fixed, matches[0]), wf_floor_to_metres (fixed, matches[1]) });

  return check_placement (&fitted, error) && wf_venue_put (venue, WF_ITEM_FLOOR, &fitted) != WF_NO_ID;
}

static gboolean
check_positions (const WfLatLon positions[2], GError **error)
{
  const double span = wf_earth_chord (positions[0], positions[1]);

  if (span < MIN_SPAN_M)
    return wf_fail (error, WF_ERROR_INVALID, _ ("The two points have the same latitude and longitude"));
  if (span > MAX_SPAN_M)
    return wf_fail (
        error, WF_ERROR_INVALID,
        _ ("The two positions are %.0f km apart; is a sign missing, or are latitude and longitude swapped?"),
        span / 1000);
  return TRUE;
}

static gboolean
is_only_building (const WfVenue *venue, const char *building)
{
  WF_FOREACH (WfFloor, floor, venue, WF_ITEM_FLOOR) {
    if (floor->building != building)
      return FALSE;
  }
  return TRUE;
}

/* @other, moved as its neighbour was from @before to @after. */
static WfFloor
carry_along (const WfFloor *other, const WfFloor *before, const WfFloor *after)
{
  const WfPoint points[2] = { { 0, 0 }, { 1000, 0 } };

  return fit (other, points,
              (WfPoint[]){ wf_floor_to_metres (after, wf_floor_carry (other, before, points[0])),
                           wf_floor_to_metres (after, wf_floor_carry (other, before, points[1])) });
}

gboolean
wf_calibration_place_on_earth (WfVenue *venue, WfId floor, const WfPoint points[2],
                               const WfLatLon positions[2], GError **error)
{
  const WfFloor before = *wf_venue_get_floor (venue, floor);
  WfHeader header = *wf_venue_get_header (venue);
  const gboolean moves_all = isnan (header.origin.lat) || is_only_building (venue, before.building);
  const WfLatLon origin = moves_all ? positions[0] : (WfLatLon){ header.origin.lat, header.origin.lon };

  if (!check_apart (&before, points, error) || !check_positions (positions, error))
    return FALSE;
  if (wf_earth_chord (origin, positions[0]) > MAX_SPAN_M)
    return wf_fail (error, WF_ERROR_INVALID,
                    _ ("These positions are %.0f km from the venue's other buildings"),
                    wf_earth_chord (origin, positions[0]) / 1000);

  const WfFloor after =
      fit (&before, points,
           (WfPoint[]){ wf_earth_to_plane (origin, positions[0]), wf_earth_to_plane (origin, positions[1]) });

  if (!check_placement (&after, error))
    return FALSE;
  WF_FOREACH (WfFloor, other, venue, WF_ITEM_FLOOR) {
    if (other->id != floor && wf_floor_is_calibrated (&before) && wf_floor_is_calibrated (other) &&
        (moves_all || other->building == before.building)) {
      const WfFloor moved = carry_along (other, &before, &after);

      if (check_placement (&moved, NULL))
        wf_venue_put (venue, WF_ITEM_FLOOR, &moved);
    }
  }
  header.origin.lat = origin.lat;
  header.origin.lon = origin.lon;
  wf_venue_put (venue, WF_ITEM_FLOOR, &after);
  wf_venue_put (venue, WF_ITEM_HEADER, &header);
  return TRUE;
}
