#include "render/plan/wf-public-picture.h"

#include <gio/gio.h>

#include "base/wf-array.h"
#include "picture/wf-pyramid.h"
#include "render/drawing/wf-pen.h"
#include "render/plan/wf-redaction.h"
#include "trace/conflate/wf-conflate-plan.h"
#include "trace/plan/wf-plan-reader.h"
#include "venue/model/wf-floor.h"

#define MAX_RASTER_PIXELS 64e6

/* A drawing gets about 300 pixels an inch on A3 paper. */
#define DRAWING_SIDE_PX 5000.0

struct WfPublicPicture {
  WfVenue *whole, *public;
  WfPicture *picture;
  WfFloorPicture placement;
  WfPrintedNames *names;
  WfRedaction *redaction; /* NULL if nothing is private. */
  WfPyramid redacted;     /* Made when it is first painted. */
};

/* Places with outlines show that the picture is a plan, whose rooms may have their names printed in them. */
static gboolean
needs_labels (const WfPublicPicture *self, WfId floor)
{
  WF_FOREACH (WfPlace, place, self->whole, WF_ITEM_PLACE) {
    if (place->floor == floor &&
        (place->outline.n > 0 || wf_venue_get_place (self->public, place->id) == NULL))
      return TRUE;
  }
  return FALSE;
}

typedef struct {
  const WfPublicPicture *picture;
  WfProgress progress;
  gboolean is_read; /* The plan is read only if a room is asked for. */
  WfPlan *plan;
} Rooms;

static GArray *
dup_outline_cb (gpointer data, WfPoint at)
{
  Rooms *self = data;
  const WfPicture *picture = self->picture->picture;
  const WfPictureTransform transform =
      wf_picture_transform_make (&self->picture->placement, wf_picture_get_info (picture));

  if (!self->is_read)
    self->plan = wf_plan_read (picture, NULL, 0, &self->progress, NULL);
  self->is_read = TRUE;

  const WfPlanRoom *room =
      self->plan != NULL ? wf_plan_room_at (self->plan, wf_picture_transform_to_picture (&transform, at))
                         : NULL;

  return room != NULL && !room->is_hall ? wf_conflate_dup_outline (room, &transform) : WF_ARRAY_NEW (WfPoint);
}

static gboolean
is_hidden_cb (gpointer place, gpointer label, gpointer redaction)
{
  return wf_redaction_hides (redaction, label);
}

WfPublicPicture *
wf_public_picture_new (const WfVenue *whole, const WfVenue *public, WfId floor, WfPicture *picture,
                       const WfProgress *progress)
{
  WfPublicPicture *self = g_new0 (WfPublicPicture, 1);
  Rooms rooms = { self, { .cancellable = wf_progress_get_cancellable (progress) } };

  self->whole = wf_venue_snapshot (whole);
  self->public = wf_venue_snapshot (public);
  self->picture = wf_picture_ref (picture);
  self->placement = wf_placement_complete (&wf_venue_get_floor (whole, floor)->picture, picture);
  self->names = wf_printed_names_new (whole, floor,
                                      needs_labels (self, floor)
                                          ? wf_printed_labels_read (&self->placement, picture, progress)
                                          : WF_ARRAY_NEW (WfPrintedLabel));
  self->redaction = wf_redaction_new (self->whole, self->public, floor, self->names,
                                      &(WfRoomFinder){ dup_outline_cb, &rooms },
                                      wf_floor_picture_get_box (&self->placement));
  g_clear_pointer (&rooms.plan, wf_plan_unref);
  if (self->redaction != NULL)
    g_hash_table_foreach_remove (self->names->by_place, is_hidden_cb, self->redaction);
  return self;
}

void
wf_public_picture_free (WfPublicPicture *self)
{
  wf_pyramid_clear (&self->redacted);
  g_clear_pointer (&self->redaction, wf_redaction_free);
  wf_printed_names_unref (self->names);
  wf_picture_unref (self->picture);
  wf_venue_unref (self->public);
  wf_venue_unref (self->whole);
  g_free (self);
}

const WfPicture *
wf_public_picture_get_source (const WfPublicPicture *self)
{
  return self != NULL ? self->picture : NULL;
}

const WfPrintedNames *
wf_public_picture_get_names (const WfPublicPicture *self)
{
  return self != NULL ? self->names : NULL;
}

/* User space is in the picture's units, at @pixels_per_unit. */
static void
paint_patches (const WfPublicPicture *self, cairo_t *cr, double pixels_per_unit)
{
  const WfBox box = wf_floor_picture_get_box (&self->placement);
  const double zoom = pixels_per_unit * wf_picture_get_info (self->picture)->width / self->placement.width;
  const WfViewport viewport = {
    { box.x0, box.y0 }, zoom, (box.x1 - box.x0) * zoom, (box.y1 - box.y0) * zoom
  };
  const WfPictureTransform placed =
      wf_picture_transform_make (&self->placement, wf_picture_get_info (self->picture));

  cairo_scale (cr, 1 / placed.scale.x, 1 / placed.scale.y);
  cairo_rotate (cr, -placed.rotation_deg * WF_DEGREE);
  cairo_translate (cr, box.x0 - placed.corner.x, box.y0 - placed.corner.y);
  cairo_scale (cr, 1 / zoom, 1 / zoom);
  wf_redaction_paint (self->redaction, cr, &viewport);
}

/* Fills @image with the picture. If the patches fail, it stays blank. */
static void
fill_image (const WfPublicPicture *self, cairo_surface_t *image, double x_scale, double y_scale)
{
  g_autoptr (cairo_t) cr = cairo_create (image);

  wf_pen_set_colour (cr, WF_COLOUR_WHITE, 1);
  cairo_paint (cr);
  cairo_scale (cr, x_scale, y_scale);
  wf_picture_paint_exact (self->picture, cr);
  if (self->redaction != NULL)
    paint_patches (self, cr, x_scale);
  if (cairo_status (cr) != CAIRO_STATUS_SUCCESS) {
    g_autoptr (cairo_t) eraser = cairo_create (image);

    wf_pen_set_colour (eraser, WF_COLOUR_WHITE, 1);
    cairo_paint (eraser);
  }
  cairo_surface_flush (image);
}

static double
choose_scale (const WfPictureInfo *own, double max_side_px, double max_pixels)
{
  const double most =
      MIN (max_side_px / MAX (own->width, own->height), sqrt (max_pixels / (own->width * own->height)));

  return own->vector ? most : MIN (most, 1);
}

cairo_surface_t *
wf_public_picture_rasterise (const WfPublicPicture *self, double max_side_px, double max_pixels)
{
  const WfPictureInfo *own = wf_picture_get_info (self->picture);
  const double scale = choose_scale (own, max_side_px, max_pixels);
  const double width_px = MAX (round (own->width * scale), 1);
  const double height_px = MAX (round (own->height * scale), 1);
  cairo_surface_t *image = cairo_image_surface_create (CAIRO_FORMAT_ARGB32, (int) width_px, (int) height_px);

  fill_image (self, image, width_px / own->width, height_px / own->height);
  return image;
}

static gboolean
build_redacted (WfPublicPicture *self)
{
  const WfPictureInfo *own = wf_picture_get_info (self->picture);
  const double scale =
      choose_scale (own, own->vector ? DRAWING_SIDE_PX : WF_CAIRO_MAX_SIDE_PX - 1, MAX_RASTER_PIXELS);
  g_autofree char *type = g_content_type_guess (self->placement.path, NULL, 0, NULL);
  g_auto (WfBitmap) bitmap = { 0 };

  if (!wf_bitmap_init (&bitmap, (int) ceil (own->width * scale), (int) ceil (own->height * scale), NULL))
    return FALSE;

  g_autoptr (cairo_surface_t) image = wf_bitmap_new_surface (&bitmap);

  fill_image (self, image, scale, scale);
  cairo_surface_finish (image);
  self->redacted.lossy = g_content_type_is_mime_type (type, "image/jpeg");
  if (wf_pyramid_build (&self->redacted, &bitmap, scale, NULL, NULL))
    return TRUE;
  wf_pyramid_clear (&self->redacted);
  return FALSE;
}

void
wf_public_picture_paint (WfPublicPicture *self, cairo_t *cr)
{
  const WfPictureInfo *own = wf_picture_get_info (self->picture);
  WfPictureTarget target;

  if (self->redaction == NULL)
    wf_picture_paint_exact (self->picture, cr);
  else if (wf_picture_target_init (&target, cr, own->width, own->height) &&
           (self->redacted.n_levels > 0 || build_redacted (self)))
    wf_pyramid_paint_best (&self->redacted, cr, &target);
}
