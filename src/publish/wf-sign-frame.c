#include "publish/wf-sign-frame.h"

#include "base/wf-array.h"
#include "venue/wf-floor.h"
#include "venue/wf-query.h"

/* How much ground a map spans from left to right. */
#define MIN_SPAN_M 90.0
#define MAX_SPAN_M 400.0
#define MIN_UNCALIBRATED_SHARE (1 / 3.0)

/* It zooms out by up to this much more if it can then show every place and path of the floor. */
#define MAX_STRETCH 1.2

#define FACILITY_INSET_PX 50.0
#define HERE_INSET_SHARE 0.22

/* The zoom at which @box fills the viewport but for @inset_px. */
static double
find_zoom (const WfViewport *viewport, WfBox box, double inset_px)
{
  return MIN ((viewport->width_px - 2 * inset_px) / (box.x1 - box.x0),
              (viewport->height_px - 2 * inset_px) / (box.y1 - box.y0));
}

/* Moves a span as little as will put it between @low and @high, or else midway. */
static double
keep_within (double start, double length, double low, double high)
{
  return length >= high - low ? (low + high - length) / 2 : CLAMP (start, low, high - length);
}

static void
keep_view_within (WfViewport *viewport, WfBox box)
{
  viewport->origin.x = keep_within (viewport->origin.x, viewport->width_px / viewport->zoom, box.x0, box.x1);
  viewport->origin.y = keep_within (viewport->origin.y, viewport->height_px / viewport->zoom, box.y0, box.y1);
}

void
wf_sign_frame_map (WfSign *sign, const WfVenue *venue, WfBox extent)
{
  WfViewport *view = &sign->viewport;
  const WfPlace *here = sign->place;
  const WfFloor *floor = wf_venue_get_floor (venue, here->floor);
  const gboolean calibrated = wf_floor_is_calibrated (floor);
  const double covering =
      MAX (view->width_px / (extent.x1 - extent.x0), view->height_px / (extent.y1 - extent.y0));
  const WfBox items = wf_query_bounds (venue, here->floor);

  /* The picture's margins may be cropped, so that it leaves no bare strips. */
  const double whole = MIN (covering, find_zoom (view, items, WF_HERE_RADIUS_PX));
  const double widest = calibrated ? MAX (whole, view->width_px * floor->scale / MAX_SPAN_M) : whole;
  const double closest =
      calibrated ? MAX (whole, view->width_px * floor->scale / MIN_SPAN_M) : whole / MIN_UNCALIBRATED_SHARE;
  const double inset_px = HERE_INSET_SHARE * view->height_px - FACILITY_INSET_PX;
  WfBox wanted = wf_box_around (here->at, inset_px / widest);
  gboolean all_fit = TRUE;

  WF_ARRAY_FOREACH (const WfFacility, facility, sign->facilities) {
    const WfBox wider = wf_box_include (wanted, facility->place->at);

    if (facility->place->floor != here->floor)
      continue;
    if (widest == whole || find_zoom (view, wider, FACILITY_INSET_PX) >= widest)
      wanted = wider;
    else
      all_fit = FALSE;
  }
  view->zoom = all_fit ? CLAMP (find_zoom (view, wanted, FACILITY_INSET_PX), widest, closest) : widest;
  if (view->zoom <= whole * MAX_STRETCH) {
    view->zoom = whole;
    wanted = items;
  }
  wf_viewport_centre_on (view, wf_box_centre (wanted));
  keep_view_within (view, wf_box_union (extent, wf_box_around (here->at, WF_HERE_RADIUS_PX / view->zoom)));
}
