#include "app/canvas/wf-canvas-cache.h"

#include "app/canvas/wf-blit.h"
#include "base/wf-array.h"
#include "render/map/wf-paint-highlight.h"
#include "render/map/wf-paint-network.h"
#include "venue/model/wf-query.h"

#define MARGIN_PX 256
#define LEAST_MARGIN_PX 160 /* With less left on some side, the next plate is begun. */
#define MAX_LIGHT_ITEMS 4000
#define MAX_LIGHT_FILL_MS 16
#define MAX_EDITS 2000
#define SETTLE_MS 120

/* What has happened since a plate was made. */
typedef struct {
  GArray *edited; /* Of WfRef. */
  gboolean outdates_plate;
  gboolean outdates_backdrop;
} Arrears;

struct WfCanvasCache {
  WfEditor *editor;
  int pixel_ratio;
  WfColour surround;
  WfItemSet **selection; /* Copied when a plate first needs it. */

  WfCanvasRaster *plate; /* Or NULL. */
  Arrears arrears;
  WfJob *filling;
  Arrears filling_arrears;

  /* Once the view has settled, a vector plan is drawn again at full sharpness. */
  guint settle_timer;
  WfJob *sharpening;
};

static void
reset_arrears (Arrears *arrears)
{
  *arrears = (Arrears){ g_array_set_size (arrears->edited, 0) };
}

static void
stop_sharpening (WfCanvasCache *self)
{
  g_clear_handle_id (&self->settle_timer, g_source_remove);
  wf_job_cancel (self->sharpening);
}

static void
outdate_plate (WfCanvasCache *self)
{
  self->arrears.outdates_plate = self->filling_arrears.outdates_plate = TRUE;
}

static void
outdate_backdrop (WfCanvasCache *self)
{
  self->arrears.outdates_backdrop = self->filling_arrears.outdates_backdrop = TRUE;
  outdate_plate (self);
  stop_sharpening (self);
}

static void
drop_plate (WfCanvasCache *self)
{
  g_clear_pointer (&self->plate, wf_canvas_raster_free);
  wf_job_cancel (self->filling);
  stop_sharpening (self);
}

static gboolean
sharpen_run (gpointer backdrop, WfProgress *progress, GError **error)
{
  wf_backdrop_fill (backdrop);
  return TRUE;
}

static void
sharpen_done (gpointer owner, gpointer backdrop, const GError *error)
{
  WfCanvasCache *self = owner;

  wf_backdrop_unref (self->plate->backdrop);
  self->plate->backdrop = wf_backdrop_ref (backdrop);
  outdate_plate (self);
  wf_editor_notify (self->editor, WF_CHANGED_OVERLAY);
}

static const WfJobOps sharpen_ops = { sharpen_run, sharpen_done, (GDestroyNotify) wf_backdrop_unref };

static gboolean
settled_cb (gpointer data)
{
  WfCanvasCache *self = data;
  WfBackdrop *sharp =
      wf_backdrop_new (self->editor, self->plate->backdrop->viewport, self->pixel_ratio, self->surround);

  self->settle_timer = 0;
  sharp->quality = WF_QUALITY_EXACT;
  wf_job_submit (self->sharpening, sharp);
  return G_SOURCE_REMOVE;
}

static void
sharpen_soon (WfCanvasCache *self)
{
  if (self->settle_timer == 0 && !wf_job_is_busy (self->sharpening) &&
      wf_backdrop_can_sharpen (self->plate->backdrop))
    self->settle_timer = g_timeout_add (SETTLE_MS, settled_cb, self);
}

/* Takes @plate, which is the one that was made last. */
static void
adopt (WfCanvasCache *self, WfCanvasRaster *plate)
{
  const Arrears spare = self->arrears;

  if (self->plate != NULL && self->plate->backdrop != plate->backdrop)
    stop_sharpening (self);
  g_clear_pointer (&self->plate, wf_canvas_raster_free);
  self->plate = plate;
  self->arrears = self->filling_arrears;
  self->filling_arrears = spare;
}

/* The work is a box that holds a plate until it is adopted. */
static gboolean
fill_run (gpointer work, WfProgress *progress, GError **error)
{
  wf_canvas_raster_fill (*(WfCanvasRaster **) work);
  return TRUE;
}

static void
fill_done (gpointer owner, gpointer work, const GError *error)
{
  WfCanvasCache *self = owner;

  adopt (self, g_steal_pointer ((WfCanvasRaster **) work));
  wf_editor_notify (self->editor, WF_CHANGED_OVERLAY);
}

static void
fill_free (gpointer work)
{
  g_clear_pointer ((WfCanvasRaster **) work, wf_canvas_raster_free);
  g_free (work);
}

static const WfJobOps fill_ops = { fill_run, fill_done, fill_free };

static void
note_edit (Arrears *arrears, WfRef ref)
{
  if (arrears->edited->len < MAX_EDITS)
    g_array_append_val (arrears->edited, ref);
  else
    arrears->outdates_plate = TRUE;
}

/* Whether the item is, or was, on another floor than the one that is shown. */
static gboolean
is_elsewhere (const WfCanvasCache *self, const WfVenue *venue, WfRef ref)
{
  const void *item = wf_venue_get (venue, ref.type, ref.id);

  return item != NULL && wf_item_get_floor (venue, ref.type, item) != self->editor->floor;
}

static void
venue_changed_cb (WfCanvasCache *self, const WfChange *changes, guint n_changes)
{
  const WfEditor *editor = self->editor;

  for (guint i = 0; i < n_changes; i++) {
    const WfRef ref = changes[i].ref;

    if (ref.type < WF_ITEM_NODE ||
        (editor->shows_floor_below && (self->plate == NULL || is_elsewhere (self, editor->venue, ref) ||
                                       is_elsewhere (self, self->plate->venue, ref))))
      outdate_backdrop (self);
    note_edit (&self->arrears, ref);
    note_edit (&self->filling_arrears, ref);
  }
}

static void
editor_changed_cb (WfCanvasCache *self, WfChanged what)
{
  if (what & WF_CHANGED_FLOOR)
    drop_plate (self);
  if (what & WF_CHANGED_VIEWPORT)
    stop_sharpening (self);
  if ((what & WF_CHANGED_BACKDROP) || ((what & WF_CHANGED_REQUEST) && self->editor->shows_floor_below))
    outdate_backdrop (self);
  if (what & WF_CHANGED_REQUEST)
    outdate_plate (self);
  if (what & WF_CHANGED_SELECTION)
    g_clear_pointer (&self->selection, wf_canvas_raster_release_selection);
}

WfCanvasCache *
wf_canvas_cache_new (WfEditor *editor)
{
  WfCanvasCache *self = g_new0 (WfCanvasCache, 1);

  self->editor = editor;
  self->arrears.edited = WF_ARRAY_NEW (WfRef);
  self->filling_arrears.edited = WF_ARRAY_NEW (WfRef);
  self->filling = wf_job_new (&fill_ops, self);
  self->sharpening = wf_job_new (&sharpen_ops, self);
  g_signal_connect_swapped (editor, "changed-now", G_CALLBACK (editor_changed_cb), self);
  g_signal_connect_swapped (editor->document, "changed", G_CALLBACK (venue_changed_cb), self);
  return self;
}

void
wf_canvas_cache_free (WfCanvasCache *self)
{
  g_signal_handlers_disconnect_by_data (self->editor->document, self);
  g_signal_handlers_disconnect_by_data (self->editor, self);
  drop_plate (self);
  wf_job_close (self->sharpening);
  wf_job_close (self->filling);
  g_array_unref (self->filling_arrears.edited);
  g_array_unref (self->arrears.edited);
  g_clear_pointer (&self->selection, wf_canvas_raster_release_selection);
  g_free (self);
}

gboolean
wf_canvas_cache_are_light (const WfCanvasCache *self)
{
  guint n_items = 0;

  for (WfItemType type = WF_ITEM_NODE; type < WF_N_ITEM_TYPES; type++)
    n_items += wf_venue_count (self->editor->venue, type);
  return n_items <= MAX_LIGHT_ITEMS;
}

gboolean
wf_canvas_cache_hold_selection (const WfCanvasCache *self)
{
  return !wf_canvas_cache_are_light (self) && wf_item_set_size (self->editor->selection) > WF_FEW_HIGHLIGHTS;
}

gboolean
wf_canvas_cache_are_busy (const WfCanvasCache *self)
{
  return wf_job_is_busy (self->filling);
}

static WfItemSet **
get_selection (WfCanvasCache *self)
{
  if (!wf_canvas_cache_hold_selection (self))
    return NULL;
  if (self->selection == NULL)
    self->selection = wf_canvas_raster_copy_selection (self->editor->selection);
  return self->selection;
}

static gboolean
has_zoom (const WfCanvasCache *self, const WfViewport *view)
{
  return self->plate != NULL && self->plate->backdrop->viewport.zoom == view->zoom;
}

static gboolean
covers (const WfCanvasCache *self, const WfViewport *view, double margin_px)
{
  return has_zoom (self, view) &&
         wf_box_encloses (wf_box_grow (wf_blit_locate (self->plate, view), 0.1 - margin_px),
                          wf_viewport_get_screen (view));
}

static void
line_up (const WfCanvasCache *self, WfViewport *view)
{
  const WfPoint origin = self->plate->backdrop->viewport.origin;
  const double scale = view->zoom * self->pixel_ratio;
  const WfPoint shift = wf_point_scale (wf_point_subtract (view->origin, origin), scale);

  view->origin = wf_point_add (origin, (WfPoint){ round (shift.x) / scale, round (shift.y) / scale });
}

static void
mend (WfCanvasCache *self, WfMarks *marks)
{
  g_autoptr (WfVenue) venue = wf_document_dup_snapshot (self->editor->document);
  const WfBox damage = wf_canvas_raster_find_damage (self->plate, venue, self->arrears.edited);

  if (self->arrears.edited->len == MAX_EDITS ||
      !(wf_canvas_cache_are_light (self) || wf_canvas_raster_is_quick_to_mend (self->plate, venue, damage))) {
    self->arrears.outdates_plate = TRUE;
    return;
  }
  wf_canvas_raster_mend (self->plate, venue, damage, marks);
  g_array_set_size (self->arrears.edited, 0);
}

/* Whether it shows what it should, wherever it lies. */
static gboolean
is_current (WfCanvasCache *self, gboolean dense)
{
  const WfCanvasRaster *plate = self->plate;

  return plate != NULL && !self->arrears.outdates_plate && plate->is_dense == dense &&
         plate->plan == wf_canvas_raster_find_plan (self->editor) &&
         (plate->plan == NULL || plate->shows_search == self->editor->shows_search) &&
         plate->selection == get_selection (self);
}

/* A small venue is painted at once, unless only the view has moved and it has proved slow. */
static gboolean
paints_at_once (const WfCanvasCache *self, const WfViewport *view, gboolean current)
{
  if (!wf_canvas_cache_are_light (self) || !current)
    return wf_canvas_cache_are_light (self);

  const WfViewport *painted = &self->plate->backdrop->viewport;

  return self->plate->fill_ms * view->width_px * view->height_px <=
         MAX_LIGHT_FILL_MS * painted->width_px * painted->height_px;
}

static WfCanvasRaster *
make_plate (WfCanvasCache *self, const WfViewport *view, gboolean dense, gboolean at_once)
{
  const WfViewport wider = wf_viewport_widen (view, at_once ? 0 : MARGIN_PX);
  WfBackdrop *backdrop =
      covers (self, view, at_once ? 0 : LEAST_MARGIN_PX) && !self->arrears.outdates_backdrop
          ? wf_backdrop_ref (self->plate->backdrop)
          : wf_backdrop_new (self->editor, wider, self->pixel_ratio, self->surround);

  reset_arrears (&self->filling_arrears);
  return wf_canvas_raster_new (self->editor, backdrop, dense, get_selection (self));
}

static void
update (WfCanvasCache *self, const WfScene *scene)
{
  const WfViewport *view = &scene->viewport;
  const gboolean dense = wf_scene_is_dense (scene, has_zoom (self, view) ? &self->plate->is_dense : NULL);

  if (self->plate != NULL && self->arrears.edited->len > 0)
    mend (self, scene->marks);

  const gboolean current = is_current (self, dense);
  const gboolean at_once = paints_at_once (self, view, current);

  if (current && covers (self, view, wf_canvas_cache_are_light (self) ? 0 : LEAST_MARGIN_PX)) {
    wf_job_cancel (self->filling);
    sharpen_soon (self);
  } else if (at_once) {
    WfCanvasRaster *plate = make_plate (self, view, dense, TRUE);

    wf_job_cancel (self->filling);
    wf_canvas_raster_fill (plate);
    adopt (self, plate);
    sharpen_soon (self);
  } else if (!wf_job_is_busy (self->filling)) {
    /* One that is under way is left to finish, or a long gesture would never see a new plate. */
    WfCanvasRaster *plate = make_plate (self, view, dense, FALSE);

    wf_job_submit (self->filling, g_memdup2 (&plate, sizeof (WfCanvasRaster *)));
  }
}

void
wf_canvas_cache_paint (WfCanvasCache *self, cairo_t *cr, WfScene *scene, int pixel_ratio, WfColour surround)
{
  if (pixel_ratio != self->pixel_ratio)
    drop_plate (self);
  if (surround != self->surround)
    outdate_backdrop (self);
  self->pixel_ratio = pixel_ratio;
  self->surround = surround;
  if (has_zoom (self, &scene->viewport))
    line_up (self, &scene->viewport);
  update (self, scene);

  const WfBox covered = wf_blit_plate (self->plate, cr, &scene->viewport);

  if (!wf_box_encloses (covered, wf_viewport_get_screen (&scene->viewport)))
    wf_blit_edges (self->editor, cr, &scene->viewport, covered, surround);
}
