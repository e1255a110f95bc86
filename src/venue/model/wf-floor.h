#pragma once

/* What follows from a floor's keys: its defaults, and where it lies in venue metres (east and south). */

#include "venue/model/wf-venue.h"

#define WF_STOREY_HEIGHT_M 4.0

static inline gboolean
wf_floor_is_calibrated (const WfFloor *floor)
{
  return !isnan (floor->scale);
}

/* Metres for each unit; 1 until the floor is calibrated. */
static inline double
wf_floor_get_scale (const WfFloor *floor)
{
  return wf_floor_is_calibrated (floor) ? floor->scale : 1;
}

static inline gboolean
wf_floor_has_perspective (const WfFloor *floor)
{
  return wf_floor_is_calibrated (floor) && !isnan (floor->perspective.factor);
}

/* The way from the centre in units of the floor's scale, by a homography. So what is straight on the floor is
 * straight on the ground. */
WfPoint wf_perspective_to_ground (const WfPerspective *self, WfPoint point);

/* The metres between two points of the floor. */
static inline double
wf_floor_measure (const WfFloor *floor, WfPoint a, WfPoint b)
{
  if (wf_floor_has_perspective (floor))
    return floor->scale * wf_point_distance (wf_perspective_to_ground (&floor->perspective, a),
                                             wf_perspective_to_ground (&floor->perspective, b));
  return wf_point_distance (a, b) * wf_floor_get_scale (floor);
}

static inline double
wf_floor_get_elevation (const WfFloor *floor)
{
  return isnan (floor->elevation_m) ? WF_STOREY_HEIGHT_M * floor->level : floor->elevation_m;
}

/* The metres in a unit of the floor, for judging what is near or short. Where the floor is not calibrated it
 * is a guess from the extent of what is drawn, and is never shown. */
double wf_floor_guess_scale (const WfVenue *venue, WfId floor);

/* The metres across what is drawn on the floor, by that scale. */
double wf_floor_guess_extent (const WfVenue *venue, WfId floor);

/* Its name, or else its id. */
const char *wf_floor_get_label (const WfFloor *floor);

WfPoint wf_floor_to_metres (const WfFloor *floor, WfPoint point);
WfPoint wf_floor_from_metres (const WfFloor *floor, WfPoint metres);

/* The point of @to that is straight above or below @point of @from. Unless both are calibrated, the best
 * guess is that they share their units. */
WfPoint wf_floor_carry (const WfFloor *from, const WfFloor *to, WfPoint point);

/* How many units of @to there are to one of @from, by the same guess. */
double wf_floor_get_unit_ratio (const WfFloor *from, const WfFloor *to);

/* As the pages of one set of plans have. False while either size is unknown. */
static inline gboolean
wf_floor_picture_has_size_of (const WfFloorPicture *picture, const WfFloorPicture *other)
{
  return picture->path != NULL && other->path != NULL && picture->width == other->width &&
         picture->height == other->height;
}

/* What the picture covers, in floor units; empty while its size is unknown. */
WfBox wf_floor_picture_get_box (const WfFloorPicture *picture);

static inline const WfFloor *
wf_venue_get_floor_of (const WfVenue *venue, WfId node)
{
  return wf_venue_get_floor (venue, wf_venue_get_node (venue, node)->floor);
}

/* NULL only for a venue that is still being built. */
const WfFloor *wf_venue_get_first_floor (const WfVenue *venue);
