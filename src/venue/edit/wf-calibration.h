#pragma once

/* Gives floors their scale and their place from two points. Only floors change, never their nodes. After an
 * error, which says what is wrong with the points, nothing has changed. */

#include "base/wf-earth.h"
#include "venue/model/wf-venue.h"

gboolean wf_calibration_set_scale (WfVenue *venue, WfId floor, const WfPoint points[2], double metres,
                                   GError **error);

/* For a map that is not to scale: fits the floor's perspective to this distance and those before it.
 * wf_calibration_set_scale() drops them all. */
gboolean wf_calibration_add_distance (WfVenue *venue, WfId floor, const WfPoint points[2], double metres,
                                      GError **error);

/* Takes back the last one. When none is left, the floor is to scale again. */
void wf_calibration_remove_distance (WfVenue *venue, WfId floor);

/* Gives the scale of @floor to the uncalibrated floors whose picture has the size of its own, and counts
 * them. */
guint wf_calibration_share_scale (WfVenue *venue, WfId floor);

/* Scales, turns and shifts @floor so that its @points lie over @matches of @reference, which must be
 * calibrated. */
gboolean wf_calibration_align (WfVenue *venue, WfId floor, const WfPoint points[2], WfId reference,
                               const WfPoint matches[2], GError **error);

/* Does the same to put @points at @positions. Floors that were aligned with it stay so: all of them, or once
 * the venue has an origin, those of its building. */
gboolean wf_calibration_place_on_earth (WfVenue *venue, WfId floor, const WfPoint points[2],
                                        const WfLatLon positions[2], GError **error);
