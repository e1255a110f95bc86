#include "render/map/wf-paint-picture.h"

#include "venue/model/wf-query.h"

#define BLANK_FLOOR ((WfBox){ 0, 0, 1200, 800 })
#define MARGIN_SHARE 0.06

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

/* Makes user space that of the picture. FALSE if none of it is in view. */
static gboolean
enter_picture (cairo_t *cr, const WfViewport *viewport, const WfFloorPicture *placement,
               const WfPicture *picture)
{
  const WfFloorPicture complete = wf_placement_complete (placement, picture);
  const WfPictureInfo *own = wf_picture_get_info (picture);
  const WfPoint corner = wf_viewport_to_screen (viewport, complete.corner);

  if (!wf_box_overlaps (wf_floor_picture_get_box (&complete), wf_viewport_get_visible (viewport, 1)) ||
      MIN (complete.width, complete.height) * viewport->zoom < 0.01)
    return FALSE;

  cairo_translate (cr, corner.x, corner.y);
  cairo_rotate (cr, complete.rotation_deg * WF_DEGREE);
  cairo_scale (cr, viewport->zoom * complete.width / own->width,
               viewport->zoom * complete.height / own->height);
  return TRUE;
}

void
wf_paint_picture (cairo_t *cr, const WfViewport *viewport, const WfFloorPicture *placement,
                  WfPicture *picture, WfQuality quality)
{
  cairo_save (cr);
  if (enter_picture (cr, viewport, placement, picture)) {
    if (quality == WF_QUALITY_EXACT)
      wf_picture_paint_exact (picture, cr);
    else
      wf_picture_paint (picture, cr);
  }
  cairo_restore (cr);
}

void
wf_paint_public_picture (cairo_t *cr, const WfViewport *viewport, const WfFloorPicture *placement,
                         WfPublicPicture *picture)
{
  cairo_save (cr);
  if (enter_picture (cr, viewport, placement, wf_public_picture_get_source (picture)))
    wf_public_picture_paint (picture, cr);
  cairo_restore (cr);
}
