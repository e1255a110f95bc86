#include "app/read-plan/wf-floor-reading.h"

#include "base/wf-array.h"
#include "trace/conflate/wf-conflate-plan.h"
#include "trace/plan/wf-plan-reader.h"

/* A cut-out shows this many heights of a capital round its label, which is enlarged to no more than the
 * second. */
#define MARGIN_HEIGHTS 0.6
#define MAX_CAPITAL_PX 22.0

WfFloorReading *
wf_floor_reading_new (const WfEditor *editor, const WfFloor *floor)
{
  WfFloorReading *self = g_new (WfFloorReading, 1);
  WfPicture *picture = wf_pictures_peek (wf_editor_get_pictures (editor), &floor->picture);
  const WfPictureReading *known = wf_pictures_get_reading (wf_editor_get_pictures (editor), &floor->picture);
  const WfPlan *plan = wf_picture_reading_get_plan (known);
  GArray *labels = wf_picture_reading_peek_labels (known);

  *self = (WfFloorReading){
    floor->id,
    g_strdup (floor->picture.path),
    floor->picture.page,
    picture != NULL ? wf_picture_ref (picture) : NULL,
    labels != NULL ? g_array_ref (labels) : NULL,
    .plan = plan != NULL ? wf_plan_ref (plan) : NULL,
    .venue = wf_venue_snapshot (wf_editor_get_venue (editor)),
    .places = WF_ARRAY_NEW (WfProposedPlace),
    .cut_outs = g_ptr_array_new_with_free_func ((GDestroyNotify) cairo_surface_destroy),
  };
  return self;
}

void
wf_floor_reading_free (gpointer data)
{
  WfFloorReading *self = data;

  g_clear_error (&self->problem);
  g_ptr_array_unref (self->cut_outs);
  g_array_unref (self->places);
  g_clear_pointer (&self->plan, wf_plan_unref);
  g_clear_pointer (&self->labels, g_array_unref);
  g_clear_pointer (&self->picture, wf_picture_unref);
  wf_venue_unref (self->venue);
  g_free (self->path);
  g_free (self);
}

static cairo_surface_t *
cut_out (const WfPicture *picture, const WfProposedPlace *place)
{
  const WfBox box = wf_box_grow (place->label_box, MARGIN_HEIGHTS * place->label_height);
  const WfPoint size = { box.x1 - box.x0, box.y1 - box.y0 }, centre = wf_box_centre (box);
  const gboolean is_upright = fabs (sin (place->label_angle_deg * WF_DEGREE)) > G_SQRT2 / 2;
  const double zoom = MIN (MIN (WF_CUT_OUT_WIDTH_PX / (is_upright ? size.y : size.x),
                                WF_CUT_OUT_HEIGHT_PX / (is_upright ? size.x : size.y)),
                           MAX_CAPITAL_PX / place->label_height);
  cairo_surface_t *image =
      cairo_image_surface_create (CAIRO_FORMAT_RGB24, WF_CUT_OUT_WIDTH_PX, WF_CUT_OUT_HEIGHT_PX);
  g_autoptr (cairo_t) cr = cairo_create (image);

  wf_pen_set_colour (cr, WF_COLOUR_WHITE, 1);
  cairo_paint (cr);
  cairo_translate (cr, WF_CUT_OUT_WIDTH_PX / 2.0, WF_CUT_OUT_HEIGHT_PX / 2.0);
  cairo_scale (cr, zoom, zoom);
  cairo_rotate (cr, -place->label_angle_deg * WF_DEGREE);
  cairo_translate (cr, -centre.x, -centre.y);
  wf_picture_paint (picture, cr);
  return image;
}

void
wf_floor_reading_run (WfFloorReading *self, WfProgress stages[2])
{
  g_autoptr (WfPicture) picture = self->picture != NULL
                                      ? g_steal_pointer (&self->picture)
                                      : wf_picture_load (self->path, self->page, &stages[0], &self->problem);

  if (picture == NULL)
    return;
  self->info = *wf_picture_get_info (picture);
  if (self->plan == NULL)
    self->plan = wf_plan_read (picture, NULL, 0, &stages[0], &self->problem);
  wf_progress_set (&stages[0], 1);

  g_autoptr (GArray) labels =
      self->labels != NULL
          ? g_steal_pointer (&self->labels)
          : wf_picture_read_labels (picture, &stages[1], self->problem == NULL ? &self->problem : NULL);

  if (labels == NULL)
    return;
  g_array_unref (self->places);
  self->places = wf_proposed_places_new (labels, self->plan);
  if (self->plan == NULL)
    wf_conflate_drop_remote (self->venue, self->floor, self->places, &self->info);
  WF_ARRAY_FOREACH (const WfProposedPlace, place, self->places)
    g_ptr_array_add (self->cut_outs, cut_out (picture, place));
  wf_progress_set (&stages[1], 1);
}

const WfFloor *
wf_floor_reading_find_floor (const WfFloorReading *self, const WfVenue *venue)
{
  const WfFloor *floor = wf_venue_get_floor (venue, self->floor);

  return floor != NULL && floor->picture.page == self->page &&
                 g_strcmp0 (floor->picture.path, self->path) == 0
             ? floor
             : NULL;
}
