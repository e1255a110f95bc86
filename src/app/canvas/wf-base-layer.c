#include "app/canvas/wf-base-layer.h"

#include "render/map/wf-paint-other-floor.h"
#include "venue/edit/wf-floor-edit.h"

#define COLOUR_BLANK_FLOOR 0xfaf9f6U

static WfPicture *
dup_picture (WfEditor *editor, const WfFloorPicture *placement)
{
  WfPicture *picture = wf_pictures_fetch (wf_editor_get_pictures (editor), placement);

  return picture != NULL ? wf_picture_ref (picture) : NULL;
}

WfBaseLayer *
wf_base_layer_new (WfEditor *editor, WfViewport viewport, int pixel_ratio, WfColour surround)
{
  WfView *view = wf_editor_get_view (editor);
  WfBaseLayer *self = g_rc_box_new0 (WfBaseLayer);
  const WfFloorPicture *stand_in = wf_view_get_stand_in (view);
  const WfFloorPicture *placement = stand_in != NULL ? stand_in : &wf_editor_get_floor (editor)->picture;

  self->venue = wf_document_dup_snapshot (wf_editor_get_document (editor));
  self->request = wf_request_copy (wf_route_session_get_request (wf_editor_get_route_session (editor)));
  self->floor = wf_editor_get_floor_id (editor);
  self->viewport = viewport;
  self->pixel_ratio = pixel_ratio;
  self->surround = surround;
  self->picture = dup_picture (editor, placement);
  self->placement = wf_placement_complete (placement, self->picture);
  self->opacity = wf_view_get_hides_graph (view) ? 1 : wf_view_get_picture_opacity (view);
  self->below = wf_view_get_shows_floor_below (view) && !wf_view_get_hides_graph (view)
                    ? wf_floors_find_below (wf_editor_get_venue (editor), wf_editor_get_floor_id (editor))
                    : WF_NO_ID;
  if (self->below != WF_NO_ID)
    self->picture_below =
        dup_picture (editor, &wf_venue_get_floor (wf_editor_get_venue (editor), self->below)->picture);
  return self;
}

WfBaseLayer *
wf_base_layer_ref (WfBaseLayer *self)
{
  return g_rc_box_acquire (self);
}

static void
base_layer_clear (gpointer data)
{
  WfBaseLayer *self = data;

  g_clear_pointer (&self->surface, cairo_surface_destroy);
  g_clear_pointer (&self->picture_below, wf_picture_unref);
  g_clear_pointer (&self->picture, wf_picture_unref);
  wf_request_free (self->request);
  wf_venue_unref (self->venue);
}

void
wf_base_layer_unref (WfBaseLayer *self)
{
  g_rc_box_release_full (self, base_layer_clear);
}

cairo_surface_t *
wf_base_layer_new_surface (const WfBaseLayer *self)
{
  cairo_surface_t *surface =
      cairo_image_surface_create (CAIRO_FORMAT_RGB24, (int) self->viewport.width_px * self->pixel_ratio,
                                  (int) self->viewport.height_px * self->pixel_ratio);

  cairo_surface_set_device_scale (surface, self->pixel_ratio, self->pixel_ratio);
  return surface;
}

static void
add_picture_outline (const WfBaseLayer *self, cairo_t *cr)
{
  const WfFloorPicture *placement = &self->placement;
  WfPoint corners[] = {
    { 0, 0 }, { placement->width, 0 }, { placement->width, placement->height }, { 0, placement->height }
  };

  for (gsize i = 0; i < G_N_ELEMENTS (corners); i++)
    corners[i] = wf_point_add (placement->corner, wf_point_rotate (corners[i], placement->rotation_deg));
  wf_pen_polygon (cr, &self->viewport, corners, G_N_ELEMENTS (corners));
}

static void
paint_picture (const WfBaseLayer *self, cairo_t *cr)
{
  const gboolean has_picture = !wf_box_is_empty (wf_floor_picture_get_box (&self->placement));

  wf_pen_set_colour (cr, has_picture ? self->surround : COLOUR_BLANK_FLOOR, 1);
  cairo_paint (cr);
  if (!has_picture)
    return;
  add_picture_outline (self, cr);
  wf_pen_stroke (cr, 0, 0.12, 3);
  if (self->picture == NULL) {
    wf_pen_set_colour (cr, COLOUR_BLANK_FLOOR, 1);
    cairo_fill (cr);
  } else {
    cairo_new_path (cr);
    wf_paint_picture (cr, &self->viewport, &self->placement, self->picture, self->quality);
  }
  if (self->opacity < 1) {
    add_picture_outline (self, cr);
    wf_pen_set_colour (cr, WF_COLOUR_WHITE, 1 - self->opacity);
    cairo_fill (cr);
  }
}

void
wf_base_layer_fill (WfBaseLayer *self)
{
  self->surface = wf_base_layer_new_surface (self);

  g_autoptr (cairo_t) cr = cairo_create (self->surface);
  g_autoptr (WfMarks) marks = wf_marks_new (self->pixel_ratio);

  paint_picture (self, cr);
  if (self->below != WF_NO_ID)
    wf_paint_other_floor (cr, &(WfScene){ self->venue, self->floor, self->viewport, self->request, marks },
                          self->below, self->picture_below);
}

gboolean
wf_base_layer_can_sharpen (const WfBaseLayer *self)
{
  return self->picture != NULL && self->quality != WF_QUALITY_EXACT &&
         wf_picture_has_more_detail (self->picture, self->viewport.zoom * self->pixel_ratio *
                                                        self->placement.width /
                                                        wf_picture_get_info (self->picture)->width);
}
