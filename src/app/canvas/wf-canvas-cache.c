#include "app/canvas/wf-canvas-cache.h"

#include "app/canvas/wf-blit.h"
#include "base/wf-array.h"
#include "render/map/wf-paint-highlight.h"
#include "render/map/wf-paint-network.h"
#include "venue/model/wf-query.h"

#define MARGIN_PX 256
#define LEAST_MARGIN_PX 160 /* With less margin left on any side, the next raster is begun. */
#define MAX_LIGHT_ITEMS 4000
#define MAX_LIGHT_FILL_MS 16
#define MAX_EDITS 2000
#define SETTLE_MS 120

/* The changes that a raster does not show yet. */
typedef struct {
  GArray *edited; /* Of WfRef. */
  gboolean outdates_raster;
  gboolean outdates_base_layer;
} Pending;

struct WfCanvasCache {
  WfEditor *editor;
  int pixel_ratio;
  WfColour surround;
  WfItemSet **selection; /* Copied when a raster first needs it. */

  WfCanvasRaster *raster; /* Or NULL. */
  Pending pending;
  WfJob *filling;
  Pending filling_pending;

  /* Once the view is still, a PDF or SVG floor plan is drawn again at full sharpness. */
  guint settle_timer;
  WfJob *sharpening;
};

static void
reset_pending (Pending *pending)
{
  *pending = (Pending){ g_array_set_size (pending->edited, 0) };
}

static void
stop_sharpening (WfCanvasCache *self)
{
  g_clear_handle_id (&self->settle_timer, g_source_remove);
  wf_job_cancel (self->sharpening);
}

static void
outdate_raster (WfCanvasCache *self)
{
  self->pending.outdates_raster = self->filling_pending.outdates_raster = TRUE;
}

static void
outdate_base_layer (WfCanvasCache *self)
{
  self->pending.outdates_base_layer = self->filling_pending.outdates_base_layer = TRUE;
  outdate_raster (self);
  stop_sharpening (self);
}

static void
drop_raster (WfCanvasCache *self)
{
  g_clear_pointer (&self->raster, wf_canvas_raster_free);
  wf_job_cancel (self->filling);
  stop_sharpening (self);
}

static gboolean
sharpen_run (gpointer base_layer, WfProgress *progress, GError **error)
{
  wf_base_layer_fill (base_layer);
  return TRUE;
}

static void
sharpen_done (gpointer owner, gpointer base_layer, const GError *error)
{
  WfCanvasCache *self = owner;

  wf_base_layer_unref (self->raster->base_layer);
  self->raster->base_layer = wf_base_layer_ref (base_layer);
  outdate_raster (self);
  wf_editor_queue_redraw (self->editor);
}

static const WfJobOps sharpen_ops = { sharpen_run, sharpen_done, (GDestroyNotify) wf_base_layer_unref };

static gboolean
settled_cb (gpointer data)
{
  WfCanvasCache *self = data;
  WfBaseLayer *sharp =
      wf_base_layer_new (self->editor, self->raster->base_layer->viewport, self->pixel_ratio, self->surround);

  self->settle_timer = 0;
  sharp->quality = WF_QUALITY_EXACT;
  wf_job_submit (self->sharpening, sharp);
  return G_SOURCE_REMOVE;
}

static void
sharpen_soon (WfCanvasCache *self)
{
  if (self->settle_timer == 0 && !wf_job_is_busy (self->sharpening) &&
      wf_base_layer_can_sharpen (self->raster->base_layer))
    self->settle_timer = g_timeout_add (SETTLE_MS, settled_cb, self);
}

/* Takes @raster, which is the one that was made last. */
static void
adopt (WfCanvasCache *self, WfCanvasRaster *raster)
{
  const Pending spare = self->pending;

  if (self->raster != NULL && self->raster->base_layer != raster->base_layer)
    stop_sharpening (self);
  g_clear_pointer (&self->raster, wf_canvas_raster_free);
  self->raster = raster;
  self->pending = self->filling_pending;
  self->filling_pending = spare;
}

/* The work is a pointer to the raster, so that fill_done() can steal it. */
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
  wf_editor_queue_redraw (self->editor);
}

static void
fill_free (gpointer work)
{
  g_clear_pointer ((WfCanvasRaster **) work, wf_canvas_raster_free);
  g_free (work);
}

static const WfJobOps fill_ops = { fill_run, fill_done, fill_free };

static void
note_edit (Pending *pending, WfRef ref)
{
  if (pending->edited->len < MAX_EDITS)
    g_array_append_val (pending->edited, ref);
  else
    pending->outdates_raster = TRUE;
}

/* Whether the item is, or was, on another floor than the one that is shown. */
static gboolean
is_elsewhere (const WfCanvasCache *self, const WfVenue *venue, WfRef ref)
{
  const void *item = wf_venue_get (venue, ref.type, ref.id);

  return item != NULL && wf_item_get_floor (venue, ref.type, item) != wf_editor_get_floor_id (self->editor);
}

static void
venue_changed_cb (WfCanvasCache *self, const WfChange *changes, guint n_changes)
{
  const WfEditor *editor = self->editor;

  for (guint i = 0; i < n_changes; i++) {
    const WfRef ref = changes[i].ref;

    if (ref.type < WF_ITEM_NODE ||
        (wf_view_get_shows_floor_below (wf_editor_get_view (editor)) &&
         (self->raster == NULL || is_elsewhere (self, wf_editor_get_venue (editor), ref) ||
          is_elsewhere (self, self->raster->venue, ref))))
      outdate_base_layer (self);
    note_edit (&self->pending, ref);
    note_edit (&self->filling_pending, ref);
  }
}

static void
editor_changed_cb (WfCanvasCache *self, WfChanged what)
{
  if (what & WF_CHANGED_FLOOR)
    drop_raster (self);
  if (what & WF_CHANGED_VIEWPORT)
    stop_sharpening (self);
  if ((what & WF_CHANGED_BASE_LAYER) ||
      ((what & WF_CHANGED_REQUEST) && wf_view_get_shows_floor_below (wf_editor_get_view (self->editor))))
    outdate_base_layer (self);
  if (what & WF_CHANGED_REQUEST)
    outdate_raster (self);
  if (what & WF_CHANGED_SELECTION)
    g_clear_pointer (&self->selection, wf_canvas_raster_release_selection);
}

WfCanvasCache *
wf_canvas_cache_new (WfEditor *editor)
{
  WfCanvasCache *self = g_new0 (WfCanvasCache, 1);

  self->editor = editor;
  self->pending.edited = WF_ARRAY_NEW (WfRef);
  self->filling_pending.edited = WF_ARRAY_NEW (WfRef);
  self->filling = wf_job_new (&fill_ops, self);
  self->sharpening = wf_job_new (&sharpen_ops, self);
  g_signal_connect_swapped (editor, "changed-now", G_CALLBACK (editor_changed_cb), self);
  g_signal_connect_swapped (wf_editor_get_document (editor), "changed", G_CALLBACK (venue_changed_cb), self);
  return self;
}

void
wf_canvas_cache_free (WfCanvasCache *self)
{
  g_signal_handlers_disconnect_by_data (wf_editor_get_document (self->editor), self);
  g_signal_handlers_disconnect_by_data (self->editor, self);
  drop_raster (self);
  wf_job_close (self->sharpening);
  wf_job_close (self->filling);
  g_array_unref (self->filling_pending.edited);
  g_array_unref (self->pending.edited);
  g_clear_pointer (&self->selection, wf_canvas_raster_release_selection);
  g_free (self);
}

gboolean
wf_canvas_cache_is_light (const WfCanvasCache *self)
{
  guint n_items = 0;

  for (WfItemType type = WF_ITEM_NODE; type < WF_N_ITEM_TYPES; type++)
    n_items += wf_venue_count (wf_editor_get_venue (self->editor), type);
  return n_items <= MAX_LIGHT_ITEMS;
}

gboolean
wf_canvas_cache_holds_selection (const WfCanvasCache *self)
{
  return !wf_canvas_cache_is_light (self) &&
         wf_item_set_size (wf_editor_get_selected (self->editor)) > WF_FEW_HIGHLIGHTS;
}

static WfItemSet **
get_selection (WfCanvasCache *self)
{
  if (!wf_canvas_cache_holds_selection (self))
    return NULL;
  if (self->selection == NULL)
    self->selection = wf_canvas_raster_copy_selection (wf_editor_get_selected (self->editor));
  return self->selection;
}

static gboolean
has_zoom (const WfCanvasCache *self, const WfViewport *view)
{
  return self->raster != NULL && self->raster->base_layer->viewport.zoom == view->zoom;
}

static gboolean
covers (const WfCanvasCache *self, const WfViewport *view, double margin_px)
{
  return has_zoom (self, view) &&
         wf_box_encloses (wf_box_grow (wf_blit_locate (self->raster, view), 0.1 - margin_px),
                          wf_viewport_get_screen (view));
}

static void
line_up (const WfCanvasCache *self, WfViewport *view)
{
  const WfPoint origin = self->raster->base_layer->viewport.origin;
  const double scale = view->zoom * self->pixel_ratio;
  const WfPoint shift = wf_point_scale (wf_point_subtract (view->origin, origin), scale);

  view->origin = wf_point_add (origin, (WfPoint){ round (shift.x) / scale, round (shift.y) / scale });
}

static void
repaint_edits (WfCanvasCache *self, WfMarks *marks)
{
  g_autoptr (WfVenue) venue = wf_document_dup_snapshot (wf_editor_get_document (self->editor));
  const WfBox damage = wf_canvas_raster_find_damage (self->raster, venue, self->pending.edited);

  if (self->pending.edited->len == MAX_EDITS ||
      !(wf_canvas_cache_is_light (self) ||
        wf_canvas_raster_is_quick_to_repaint (self->raster, venue, damage))) {
    self->pending.outdates_raster = TRUE;
    return;
  }
  wf_canvas_raster_repaint (self->raster, venue, damage, marks);
  g_array_set_size (self->pending.edited, 0);
}

/* Whether the raster's content is up to date, whatever viewport it covers. */
static gboolean
is_current (WfCanvasCache *self, gboolean dense)
{
  const WfCanvasRaster *raster = self->raster;

  return raster != NULL && !self->pending.outdates_raster && raster->is_dense == dense &&
         raster->query == wf_canvas_raster_find_query (self->editor) &&
         (raster->query == NULL || raster->shows_search == wf_route_session_get_shows_search (
                                                               wf_editor_get_route_session (self->editor))) &&
         raster->selection == get_selection (self);
}

/* A small venue is painted at once, unless only the view has moved and it has proved slow. */
static gboolean
paints_at_once (const WfCanvasCache *self, const WfViewport *view, gboolean current)
{
  if (!wf_canvas_cache_is_light (self) || !current)
    return wf_canvas_cache_is_light (self);

  const WfViewport *painted = &self->raster->base_layer->viewport;

  return self->raster->fill_ms * view->width_px * view->height_px <=
         MAX_LIGHT_FILL_MS * painted->width_px * painted->height_px;
}

static WfCanvasRaster *
make_raster (WfCanvasCache *self, const WfViewport *view, gboolean dense, gboolean at_once)
{
  const WfViewport wider = wf_viewport_widen (view, at_once ? 0 : MARGIN_PX);
  WfBaseLayer *base_layer =
      covers (self, view, at_once ? 0 : LEAST_MARGIN_PX) && !self->pending.outdates_base_layer
          ? wf_base_layer_ref (self->raster->base_layer)
          : wf_base_layer_new (self->editor, wider, self->pixel_ratio, self->surround);

  reset_pending (&self->filling_pending);
  return wf_canvas_raster_new (self->editor, base_layer, dense, get_selection (self));
}

static void
update (WfCanvasCache *self, const WfScene *scene)
{
  const WfViewport *view = &scene->viewport;
  const gboolean dense = wf_scene_is_dense (scene, has_zoom (self, view) ? &self->raster->is_dense : NULL);

  if (self->raster != NULL && self->pending.edited->len > 0)
    repaint_edits (self, scene->marks);

  const gboolean current = is_current (self, dense);
  const gboolean at_once = paints_at_once (self, view, current);

  if (current && covers (self, view, wf_canvas_cache_is_light (self) ? 0 : LEAST_MARGIN_PX)) {
    wf_job_cancel (self->filling);
    sharpen_soon (self);
  } else if (at_once) {
    WfCanvasRaster *raster = make_raster (self, view, dense, TRUE);

    wf_job_cancel (self->filling);
    wf_canvas_raster_fill (raster);
    adopt (self, raster);
    sharpen_soon (self);
  } else if (!wf_job_is_busy (self->filling)) {
    /* One that is under way is left to finish, or a long gesture would never see a new raster. */
    WfCanvasRaster *raster = make_raster (self, view, dense, FALSE);

    wf_job_submit (self->filling, g_memdup2 (&raster, sizeof (WfCanvasRaster *)));
  }
}

void
wf_canvas_cache_paint (WfCanvasCache *self, cairo_t *cr, WfScene *scene, int pixel_ratio, WfColour surround)
{
  if (pixel_ratio != self->pixel_ratio)
    drop_raster (self);
  if (surround != self->surround)
    outdate_base_layer (self);
  self->pixel_ratio = pixel_ratio;
  self->surround = surround;
  if (has_zoom (self, &scene->viewport))
    line_up (self, &scene->viewport);
  update (self, scene);

  const WfBox covered = wf_blit_raster (self->raster, cr, &scene->viewport);

  if (!wf_box_encloses (covered, wf_viewport_get_screen (&scene->viewport)))
    wf_blit_edges (self->editor, cr, &scene->viewport, covered, surround);
}
