#include "app/wf-layers.h"

#include "app/wf-pictures.h"
#include "render/wf-paint-ghost.h"
#include "render/wf-paint-network.h"
#include "render/wf-paint-picture.h"
#include "venue/wf-floor-edit.h"

#define COLOUR_BLANK_FLOOR 0xfaf9f6U
#define SETTLE_MS 120

/* The picture as one viewport shows it. */
typedef struct {
  WfPicture *picture;
  WfFloorPicture placement;
  WfViewport viewport;
  int pixel_ratio;
  WfColour surround;
  cairo_surface_t *surface;
} Backdrop;

struct WfLayers {
  WfEditor *editor;
  Backdrop backdrop;
  gboolean backdrop_valid;
  cairo_surface_t *base;
  gboolean base_valid;

  /* Once the view has settled, a vector plan is drawn again at full sharpness. */
  guint settle_timer;
  WfJob *sharpening;
};

static void
size_surface (cairo_surface_t **surface, const WfViewport *viewport, int pixel_ratio)
{
  const int width = (int) viewport->width_px * pixel_ratio;
  const int height = (int) viewport->height_px * pixel_ratio;

  if (*surface == NULL || cairo_image_surface_get_width (*surface) != width ||
      cairo_image_surface_get_height (*surface) != height) {
    g_clear_pointer (surface, cairo_surface_destroy);
    *surface = cairo_image_surface_create (CAIRO_FORMAT_RGB24, width, height);
  }
  cairo_surface_set_device_scale (*surface, pixel_ratio, pixel_ratio);
}

static void
add_sheet (cairo_t *cr, const Backdrop *backdrop)
{
  const WfFloorPicture *placement = &backdrop->placement;
  WfPoint corners[] = {
    { 0, 0 }, { placement->width, 0 }, { placement->width, placement->height }, { 0, placement->height }
  };

  for (gsize i = 0; i < G_N_ELEMENTS (corners); i++)
    corners[i] = wf_point_add (placement->corner, wf_point_rotate (corners[i], placement->rotation_deg));
  wf_pen_polygon (cr, &backdrop->viewport, corners, G_N_ELEMENTS (corners));
}

static gboolean
has_sheet (const Backdrop *backdrop)
{
  return !wf_box_is_empty (wf_floor_picture_get_box (&backdrop->placement));
}

static void
paint_backdrop (Backdrop *backdrop, WfQuality quality)
{
  size_surface (&backdrop->surface, &backdrop->viewport, backdrop->pixel_ratio);

  g_autoptr (cairo_t) cr = cairo_create (backdrop->surface);

  wf_pen_set_colour (cr, has_sheet (backdrop) ? backdrop->surround : COLOUR_BLANK_FLOOR, 1);
  cairo_paint (cr);
  if (!has_sheet (backdrop))
    return;
  add_sheet (cr, backdrop);
  wf_pen_stroke (cr, 0, 0.12, 3);
  if (backdrop->picture == NULL) {
    wf_pen_set_colour (cr, COLOUR_BLANK_FLOOR, 1);
    cairo_fill (cr);
    return;
  }
  cairo_new_path (cr);
  wf_paint_picture (cr, &backdrop->viewport, &backdrop->placement, backdrop->picture, quality);
}

static void
backdrop_clear (Backdrop *backdrop)
{
  g_clear_pointer (&backdrop->picture, wf_picture_unref);
  g_clear_pointer (&backdrop->surface, cairo_surface_destroy);
}

static void
backdrop_free (gpointer backdrop)
{
  backdrop_clear (backdrop);
  g_free (backdrop);
}

static gboolean
sharpen_run (gpointer backdrop, WfProgress *progress, GError **error)
{
  paint_backdrop (backdrop, WF_QUALITY_EXACT);
  return TRUE;
}

static void
sharpen_done (gpointer owner, gpointer work, const GError *error)
{
  WfLayers *self = owner;

  cairo_surface_destroy (self->backdrop.surface);
  self->backdrop.surface = cairo_surface_reference (((Backdrop *) work)->surface);
  self->base_valid = FALSE;
  wf_editor_notify (self->editor, WF_CHANGED_OVERLAY);
}

static const WfJobOps sharpen_ops = { sharpen_run, sharpen_done, backdrop_free };

static gboolean
settled_cb (gpointer data)
{
  WfLayers *self = data;
  Backdrop *copy = g_memdup2 (&self->backdrop, sizeof self->backdrop);

  self->settle_timer = 0;
  wf_picture_ref (copy->picture);
  copy->surface = NULL;
  wf_job_submit (self->sharpening, copy);
  return G_SOURCE_REMOVE;
}

WfLayers *
wf_layers_new (WfEditor *editor)
{
  WfLayers *self = g_new0 (WfLayers, 1);

  self->editor = editor;
  self->sharpening = wf_job_new (&sharpen_ops, self);
  return self;
}

void
wf_layers_free (WfLayers *self)
{
  g_clear_handle_id (&self->settle_timer, g_source_remove);
  wf_job_close (self->sharpening);
  backdrop_clear (&self->backdrop);
  g_clear_pointer (&self->base, cairo_surface_destroy);
  g_free (self);
}

void
wf_layers_invalidate (WfLayers *self, WfChanged what)
{
  if (what & (WF_CHANGED_VIEWPORT | WF_CHANGED_FLOOR | WF_CHANGED_BACKDROP)) {
    g_clear_handle_id (&self->settle_timer, g_source_remove);
    wf_job_cancel (self->sharpening);
    self->backdrop_valid = self->base_valid = FALSE;
  }
  if (what & (WF_CHANGED_VENUE | WF_CHANGED_REQUEST))
    self->base_valid = FALSE;
}

static void
update_backdrop (WfLayers *self, const WfScene *scene, int pixel_ratio, WfColour surround)
{
  Backdrop *backdrop = &self->backdrop;
  const WfFloorPicture *placement = wf_editor_get_shown_picture (self->editor);
  WfPicture *picture = wf_pictures_fetch (self->editor->pictures, placement);

  g_clear_pointer (&backdrop->picture, wf_picture_unref);
  *backdrop = (Backdrop){
    picture != NULL ? wf_picture_ref (picture) : NULL,
    wf_placement_complete (placement, picture),
    scene->viewport,
    pixel_ratio,
    surround,
    backdrop->surface,
  };
  paint_backdrop (backdrop, WF_QUALITY_QUICK);
  if (picture != NULL &&
      wf_picture_has_more_detail (picture, scene->viewport.zoom * pixel_ratio * backdrop->placement.width /
                                               wf_picture_get_info (picture)->width))
    self->settle_timer = g_timeout_add (SETTLE_MS, settled_cb, self);
}

static void
update_base (WfLayers *self, const WfScene *scene)
{
  size_surface (&self->base, &scene->viewport, self->backdrop.pixel_ratio);

  g_autoptr (cairo_t) cr = cairo_create (self->base);
  const WfId below =
      self->editor->shows_floor_below ? wf_floors_find_below (scene->venue, scene->floor) : WF_NO_ID;

  cairo_set_source_surface (cr, self->backdrop.surface, 0, 0);
  cairo_paint (cr);
  if (self->editor->hides_graph)
    return;
  if (self->editor->picture_opacity < 1 && has_sheet (&self->backdrop)) {
    add_sheet (cr, &self->backdrop);
    wf_pen_set_colour (cr, WF_COLOUR_WHITE, 1 - self->editor->picture_opacity);
    cairo_fill (cr);
  }
  if (below != WF_NO_ID)
    wf_paint_ghost (
        cr, scene, below,
        wf_pictures_fetch (self->editor->pictures, &wf_venue_get_floor (scene->venue, below)->picture));
  wf_paint_network (cr, scene);
}

cairo_surface_t *
wf_layers_get (WfLayers *self, const WfScene *scene, int pixel_ratio, WfColour surround)
{
  if (pixel_ratio != self->backdrop.pixel_ratio || surround != self->backdrop.surround)
    wf_layers_invalidate (self, WF_CHANGED_BACKDROP);
  if (!self->backdrop_valid)
    update_backdrop (self, scene, pixel_ratio, surround);
  if (!self->base_valid)
    update_base (self, scene);
  self->backdrop_valid = self->base_valid = TRUE;
  return self->base;
}
