#include "venue/model/wf-floor.h"

#include "venue/model/wf-query.h"

#define GUESSED_DIAGONAL_M 150.0

/* Keeps what is drawn at the horizon, or above it, from being endlessly far. */
#define MIN_NEARNESS 0.1

const char *
wf_floor_get_label (const WfFloor *floor)
{
  return floor->name != NULL ? floor->name : floor->text_id;
}

WfPoint
wf_perspective_to_ground (const WfPerspective *self, WfPoint point)
{
  const WfPoint at = wf_point_subtract (point, self->centre);

  return wf_point_scale ((WfPoint){ at.x + self->shear * at.y, self->stretch * at.y },
                         self->factor / MAX (1 + wf_point_dot (self->tilt, at), MIN_NEARNESS));
}

WfPoint
wf_floor_to_metres (const WfFloor *floor, WfPoint point)
{
  const WfPoint scaled = wf_point_scale (point, wf_floor_get_scale (floor));

  return wf_point_add (wf_point_rotate (scaled, floor->rotation_deg), floor->offset_m);
}

WfPoint
wf_floor_from_metres (const WfFloor *floor, WfPoint metres)
{
  const WfPoint scaled = wf_point_rotate (wf_point_subtract (metres, floor->offset_m), -floor->rotation_deg);

  return wf_point_scale (scaled, 1 / wf_floor_get_scale (floor));
}

WfPoint
wf_floor_carry (const WfFloor *from, const WfFloor *to, WfPoint point)
{
  if (wf_floor_is_calibrated (from) != wf_floor_is_calibrated (to))
    return point;
  return wf_floor_from_metres (to, wf_floor_to_metres (from, point));
}

double
wf_floor_get_unit_ratio (const WfFloor *from, const WfFloor *to)
{
  return wf_floor_is_calibrated (from) && wf_floor_is_calibrated (to) ? from->scale / to->scale : 1;
}

WfBox
wf_floor_picture_get_box (const WfFloorPicture *picture)
{
  const WfPoint corners[] = {
    { 0, 0 }, { picture->width, 0 }, { 0, picture->height }, { picture->width, picture->height }
  };
  WfBox box = WF_BOX_EMPTY;

  if (picture->path == NULL || isnan (picture->width) || isnan (picture->height))
    return box;
  for (gsize i = 0; i < G_N_ELEMENTS (corners); i++)
    box = wf_box_include (
        box, wf_point_add (picture->corner, wf_point_rotate (corners[i], picture->rotation_deg)));
  return box;
}

const WfFloor *
wf_venue_get_first_floor (const WfVenue *venue)
{
  g_autoptr (GArray) floors = wf_venue_list (venue, WF_ITEM_FLOOR);

  return floors->len > 0 ? wf_venue_get_floor (venue, g_array_index (floors, WfId, 0)) : NULL;
}

double
wf_floor_guess_scale (const WfVenue *venue, WfId floor)
{
  if (wf_floor_is_calibrated (wf_venue_get_floor (venue, floor)))
    return wf_venue_get_floor (venue, floor)->scale;

  const double diagonal = wf_box_diagonal (wf_query_bounds (venue, floor));

  return diagonal > 0 ? GUESSED_DIAGONAL_M / diagonal : 1;
}

double
wf_floor_guess_extent (const WfVenue *venue, WfId floor)
{
  return wf_box_diagonal (wf_query_bounds (venue, floor)) * wf_floor_guess_scale (venue, floor);
}
