#include "app/tools/wf-magnetic-work.h"

#include "app/system/wf-workers.h"
#include "base/wf-array.h"

/* A colour that borders this share of the paths' edges is the background. */
#define BACKGROUND_SHARE 0.4
#define MIN_MARGIN_CELLS 3

/* In an open space the path's width is that of the whole picture. This caps the distance within which lines
 * are joined, as a share of the picture. */
#define MAX_JOIN_SHARE (1.0 / 16)

WfPathColours *
wf_path_colours_new (const GArray *samples, guint n, const WfTraceInputs *taught)
{
  WfPathColours *self = g_new0 (WfPathColours, 1);

  self->samples = WF_ARRAY_NEW (WfPoint);
  self->taught = taught != NULL ? wf_trace_inputs_copy (taught) : NULL;
  if (n > 0)
    g_array_append_vals (self->samples, samples->data, n);
  return self;
}

WfPathColours *
wf_path_colours_copy (const WfPathColours *self)
{
  WfPathColours *copy = wf_path_colours_new (self->samples, self->samples->len, self->taught);

  if (self->follower != NULL) {
    copy->walkable = wf_walkable_ref (self->walkable);
    copy->follower = wf_follower_ref (self->follower);
  }
  return copy;
}

void
wf_path_colours_free (WfPathColours *self)
{
  g_array_unref (self->samples);
  g_clear_pointer (&self->taught, wf_trace_inputs_free);
  wf_free_on_worker (self->walkable, (GDestroyNotify) wf_walkable_unref);
  wf_free_on_worker (self->follower, (GDestroyNotify) wf_follower_unref);
  g_free (self);
}

/* The region and the eraser only kept the auto-tracer out, and the user may now want to go there. */
static WfWalkable *
find_walkable (WfPicture *picture, const WfTraceInputs *taught, const WfPoint *samples, guint n,
               WfProgress *progress, GError **error)
{
  g_autoptr (WfTraceInputs) inputs = taught != NULL ? wf_trace_inputs_copy (taught) : wf_trace_inputs_new ();

  g_array_set_size (inputs->region, 0);
  g_array_set_size (inputs->marks, 0);
  g_array_append_vals (inputs->samples, samples, n);
  return wf_trace_inputs_find_walkable (inputs, picture, (WfWalkableOptions){ .tolerance = NAN }, progress,
                                        error);
}

/* Makes the walkable mask and the follower for the samples. @walkable is their mask if that is known, or
 * NULL. */
static gboolean
make_follower (WfMagneticWork *self, const WfWalkable *walkable, WfProgress *progress, GError **error)
{
  WfPathColours *colours = self->colours;

  g_clear_pointer (&colours->follower, wf_follower_unref);
  g_clear_pointer (&colours->walkable, wf_walkable_unref);
  colours->walkable = walkable != NULL ? wf_walkable_ref (walkable)
                                       : find_walkable (self->picture, colours->taught,
                                                        WF_ARRAY_DATA (WfPoint, colours->samples),
                                                        colours->samples->len, progress, error);
  if (colours->walkable != NULL)
    colours->follower = wf_follower_new (colours->walkable, NAN, NAN, progress, error);
  return colours->follower != NULL;
}

static gboolean
borders_paths (const WfWalkable *colour, const WfWalkable *paths)
{
  const int margin = MAX ((int) (paths->path_width / paths->cell_size / 2), MIN_MARGIN_CELLS);
  double n_edges = 0, n_bordered = 0;

  for (gsize y = 0; y < (gsize) paths->height; y++) {
    for (gsize i = y * paths->width; i + margin < (y + 1) * paths->width; i++) {
      if (paths->cells[i] == WF_CELL_WALKABLE && paths->cells[i + 1] != WF_CELL_WALKABLE &&
          paths->cells[i + margin] != WF_CELL_WALKABLE) {
        n_edges++;
        n_bordered += colour->cells[i + margin] == WF_CELL_WALKABLE;
      }
    }
  }
  return n_bordered > BACKGROUND_SHARE * n_edges;
}

/* Samples the colour at @sample. A colour that borders the known paths is the background, and is refused in
 * the middle of a line. At the start of a line it replaces the earlier samples, which must have been the
 * background. */
static gboolean
take_colour (WfMagneticWork *self, WfPoint sample, WfProgress *progress, GError **error)
{
  GArray *samples = self->colours->samples;
  g_autoptr (WfWalkable) colour = find_walkable (self->picture, NULL, &sample, 1, progress, error);

  if (colour == NULL)
    return FALSE;
  if (self->colours->walkable != NULL && colour->likelihood == NULL &&
      borders_paths (colour, self->colours->walkable)) {
    if (self->anchor != WF_NO_ID) {
      self->outcome = WF_MAGNETIC_ON_BACKGROUND;
      return TRUE;
    }
    g_array_set_size (samples, 0);
  }
  g_array_append_val (samples, sample);
  self->took_colour = TRUE;
  return make_follower (self, samples->len == 1 && self->colours->taught == NULL ? colour : NULL, progress,
                        error);
}

static gboolean
snap_to_path (const WfMagneticWork *self, WfPoint *in_picture)
{
  WfPoint settled = *in_picture;

  if (self->colours->follower == NULL ||
      !wf_follower_snap (self->colours->follower, &settled,
                         self->pick_radius / wf_picture_transform_get_scale (&self->transform)))
    return FALSE;
  *in_picture = settled;
  return TRUE;
}

static gboolean
follow (WfMagneticWork *self, WfPoint goal, WfProgress *progress, GError **error)
{
  WfPoint start = wf_picture_transform_to_picture (&self->transform, self->from);

  if (!snap_to_path (self, &start)) {
    self->outcome = WF_MAGNETIC_NO_PATH;
    return TRUE;
  }

  g_autoptr (GArray) line = wf_follower_find (self->colours->follower, start, goal, progress, error);

  if (line == NULL)
    return FALSE;
  self->outcome = line->len > 0 ? WF_MAGNETIC_FOLLOWED : WF_MAGNETIC_NO_PATH;
  for (guint i = 1; i + 1 < line->len; i++) {
    const WfPoint corner = wf_picture_transform_to_floor (&self->transform, g_array_index (line, WfPoint, i));

    g_array_append_val (self->line, corner);
  }
  return TRUE;
}

static gboolean
are_parted_cb (WfPoint a, WfPoint b, gconstpointer work)
{
  const WfMagneticWork *self = work;

  return self->outcome == WF_MAGNETIC_FOLLOWED &&
         wf_follower_are_parted (self->colours->follower,
                                 wf_picture_transform_to_picture (&self->transform, a),
                                 wf_picture_transform_to_picture (&self->transform, b));
}

static gboolean
find_corners (WfMagneticWork *self, WfProgress *progress, GError **error)
{
  const WfPictureInfo *info = wf_picture_get_info (self->picture);
  WfPoint goal = wf_picture_transform_to_picture (&self->transform, self->aim.at);

  self->outcome = WF_MAGNETIC_OFF_PATH;
  if (self->colours->follower == NULL && (self->colours->samples->len > 0 || self->colours->taught != NULL) &&
      !make_follower (self, NULL, progress, error))
    return FALSE;
  if (!snap_to_path (self, &goal)) {
    if (!self->is_click || !wf_box_contains ((WfBox){ 0, 0, info->width, info->height }, goal))
      return TRUE;
    if (!take_colour (self, goal, progress, error))
      return FALSE;
    if (!self->took_colour || !snap_to_path (self, &goal))
      return TRUE;
  }
  if (self->aim.on.id == WF_NO_ID)
    self->aim.at = wf_picture_transform_to_floor (&self->transform, goal);
  self->outcome = WF_MAGNETIC_FOLLOWED;
  if (self->anchor != WF_NO_ID && !follow (self, goal, progress, error))
    return FALSE;
  if (self->outcome == WF_MAGNETIC_FOLLOWED)
    self->joining.path_width = wf_picture_transform_get_scale (&self->transform) *
                               fmin (wf_follower_get_path_width (self->colours->follower),
                                     MAX_JOIN_SHARE * MAX (info->width, info->height));
  return TRUE;
}

gboolean
wf_magnetic_work_run (gpointer work, WfProgress *progress, GError **error)
{
  WfMagneticWork *self = work;

  self->line = WF_ARRAY_NEW (WfPoint);
  self->outcome = WF_MAGNETIC_STRAIGHT;
  self->joining = (WfMatchOptions){ self->pick_radius / 2, are_parted_cb, self };
  if (self->anchor != WF_NO_ID)
    g_array_append_val (self->line, self->from);
  if (!self->is_straight && !find_corners (self, progress, error))
    return FALSE;
  g_array_append_val (self->line, self->aim.at);
  return TRUE;
}

WfMagneticWork *
wf_magnetic_work_copy (const WfMagneticWork *self)
{
  WfMagneticWork *copy = g_memdup2 (self, sizeof *self);

  copy->picture = wf_picture_ref (self->picture);
  copy->colours = wf_path_colours_copy (self->colours);
  copy->line = g_array_ref (self->line);
  copy->joining.data = copy;
  return copy;
}

void
wf_magnetic_work_free (gpointer work)
{
  WfMagneticWork *self = work;

  wf_picture_unref (self->picture);
  g_clear_pointer (&self->colours, wf_path_colours_free);
  g_clear_pointer (&self->line, g_array_unref);
  g_free (self);
}
