#include "render/map/wf-paint-picture.h"

#include "venue/model/wf-query.h"

#define BLANK_FLOOR ((WfBox){ 0, 0, 1200, 800 })
#define MARGIN_SHARE 0.06

WfFloorPicture
wf_placement_complete (const WfFloorPicture *placement, const WfPicture *picture)
{
  WfFloorPicture complete = *placement;

  if (picture == NULL)
    return complete;

  const WfPictureInfo *own = wf_picture_get_info (picture);

  /* With no size given, a floor unit is one stored pixel, even if the pixels are not square. The nodes were
   * traced in those units. */
  if (isnan (complete.width))
    complete.width = isnan (complete.height) ? own->stored_width
                                             : complete.height * own->stored_width / own->stored_height;
  if (isnan (complete.height))
    complete.height = complete.width * own->stored_height / own->stored_width;
  return complete;
}

WfBox
wf_floor_get_extent (const WfVenue *venue, WfId floor, const WfPicture *picture)
{
  const WfFloorPicture placement =
      wf_placement_complete (&wf_venue_get_floor (venue, floor)->picture, picture);
  const WfBox covered = wf_floor_picture_get_box (&placement);
  const WfBox items = wf_query_bounds (venue, floor);
  const double side = MAX (items.x1 - items.x0, items.y1 - items.y0);

  if (!wf_box_is_empty (covered))
    return wf_box_union (covered, items);
  if (wf_box_is_empty (items))
    return BLANK_FLOOR;
  return wf_box_grow (items, side > 0.001 ? side * MARGIN_SHARE : BLANK_FLOOR.y1 / 2);
}

void
wf_paint_picture (cairo_t *cr, const WfViewport *viewport, const WfFloorPicture *placement,
                  WfPicture *picture, WfQuality quality)
{
  const WfFloorPicture complete = wf_placement_complete (placement, picture);
  const WfPictureInfo *own = wf_picture_get_info (picture);
  const WfPoint corner = wf_viewport_to_screen (viewport, complete.corner);

  if (!wf_box_overlaps (wf_floor_picture_get_box (&complete), wf_viewport_get_visible (viewport, 1)) ||
      MIN (complete.width, complete.height) * viewport->zoom < 0.01)
    return;

  cairo_save (cr);
  cairo_translate (cr, corner.x, corner.y);
  cairo_rotate (cr, complete.rotation_deg * WF_DEGREE);
  cairo_scale (cr, viewport->zoom * complete.width / own->width,
               viewport->zoom * complete.height / own->height);
  if (quality == WF_QUALITY_EXACT)
    wf_picture_paint_exact (picture, cr);
  else
    wf_picture_paint (picture, cr);
  cairo_restore (cr);
}
