#include "app/tools/wf-magnetic-work.h"

#include "app/system/wf-workers.h"
#include "base/wf-array.h"

/* A colour that lines this much of the paths' edges is the ground. */
#define GROUND_SHARE 0.4
#define MIN_VERGE_CELLS 3

/* On open ground the path is as wide as the picture, and that must not make everything one path. */
#define MAX_JOIN_SHARE (1.0 / 16)

WfMagnet *
wf_magnet_new (const GArray *samples, guint n)
{
  WfMagnet *self = g_new0 (WfMagnet, 1);

  self->samples = WF_ARRAY_NEW (WfPoint);
  if (n > 0)
    g_array_append_vals (self->samples, samples->data, n);
  return self;
}

WfMagnet *
wf_magnet_copy (const WfMagnet *self)
{
  WfMagnet *copy = wf_magnet_new (self->samples, self->samples->len);

  if (self->follower != NULL) {
    copy->walkable = wf_walkable_ref (self->walkable);
    copy->follower = wf_follower_ref (self->follower);
  }
  return copy;
}

void
wf_magnet_free (WfMagnet *self)
{
  g_array_unref (self->samples);
  wf_free_on_worker (self->walkable, (GDestroyNotify) wf_walkable_unref);
  wf_free_on_worker (self->follower, (GDestroyNotify) wf_follower_unref);
  g_free (self);
}

static WfWalkable *
find_walkable (WfPicture *picture, const WfPoint *samples, guint n, WfProgress *progress, GError **error)
{
  return wf_walkable_new (
      picture, &(WfWalkableOptions){ .samples = samples, .n_samples = n, .tolerance = NAN }, progress, error);
}

/* Makes what follows from the samples. @walkable is theirs, or NULL. */
static gboolean
charge (WfMagneticWork *self, const WfWalkable *walkable, WfProgress *progress, GError **error)
{
  WfMagnet *magnet = self->magnet;

  g_clear_pointer (&magnet->follower, wf_follower_unref);
  g_clear_pointer (&magnet->walkable, wf_walkable_unref);
  magnet->walkable = walkable != NULL
                         ? wf_walkable_ref (walkable)
                         : find_walkable (self->picture, WF_ARRAY_DATA (WfPoint, magnet->samples),
                                          magnet->samples->len, progress, error);
  if (magnet->walkable != NULL)
    magnet->follower = wf_follower_new (magnet->walkable, NAN, NAN, progress, error);
  return magnet->follower != NULL;
}

static gboolean
lines_paths (const WfWalkable *colour, const WfWalkable *paths)
{
  const int verge = MAX ((int) (paths->path_width / paths->cell_size / 2), MIN_VERGE_CELLS);
  double n_edges = 0, n_lined = 0;

  for (gsize y = 0; y < (gsize) paths->height; y++) {
    for (gsize i = y * paths->width; i + verge < (y + 1) * paths->width; i++) {
      if (paths->cells[i] == WF_CELL_WALKABLE && paths->cells[i + 1] != WF_CELL_WALKABLE &&
          paths->cells[i + verge] != WF_CELL_WALKABLE) {
        n_edges++;
        n_lined += colour->cells[i + verge] == WF_CELL_WALKABLE;
      }
    }
  }
  return n_lined > GROUND_SHARE * n_edges;
}

/* The ground is no path in the middle of a line. At the start of one, it was the earlier colours that were
 * wrong. */
static gboolean
take_colour (WfMagneticWork *self, WfPoint sample, WfProgress *progress, GError **error)
{
  GArray *samples = self->magnet->samples;
  g_autoptr (WfWalkable) colour = find_walkable (self->picture, &sample, 1, progress, error);

  if (colour == NULL)
    return FALSE;
  if (samples->len > 0 && lines_paths (colour, self->magnet->walkable)) {
    if (self->anchor != WF_NO_ID) {
      self->outcome = WF_MAGNETIC_ON_GROUND;
      return TRUE;
    }
    g_array_set_size (samples, 0);
  }
  g_array_append_val (samples, sample);
  self->took_colour = TRUE;
  return charge (self, samples->len == 1 ? colour : NULL, progress, error);
}

static gboolean
settle (const WfMagneticWork *self, WfPoint *in_picture)
{
  WfPoint settled = *in_picture;

  if (self->magnet->follower == NULL ||
      !wf_follower_settle (self->magnet->follower, &settled,
                           self->pick_radius / wf_picture_transform_get_scale (&self->placing)))
    return FALSE;
  *in_picture = settled;
  return TRUE;
}

static gboolean
follow (WfMagneticWork *self, WfPoint goal, WfProgress *progress, GError **error)
{
  WfPoint start = wf_picture_transform_to_picture (&self->placing, self->from);

  if (!settle (self, &start)) {
    self->outcome = WF_MAGNETIC_NO_WAY;
    return TRUE;
  }

  g_autoptr (GArray) line = wf_follower_find (self->magnet->follower, start, goal, progress, error);

  if (line == NULL)
    return FALSE;
  self->outcome = line->len > 0 ? WF_MAGNETIC_FOLLOWED : WF_MAGNETIC_NO_WAY;
  for (guint i = 1; i + 1 < line->len; i++) {
    const WfPoint corner = wf_picture_transform_to_floor (&self->placing, g_array_index (line, WfPoint, i));

    g_array_append_val (self->line, corner);
  }
  return TRUE;
}

static gboolean
are_parted_cb (WfPoint a, WfPoint b, gconstpointer work)
{
  const WfMagneticWork *self = work;

  return self->outcome == WF_MAGNETIC_FOLLOWED &&
         wf_follower_are_parted (self->magnet->follower, wf_picture_transform_to_picture (&self->placing, a),
                                 wf_picture_transform_to_picture (&self->placing, b));
}

static gboolean
find_corners (WfMagneticWork *self, WfProgress *progress, GError **error)
{
  const WfPictureInfo *info = wf_picture_get_info (self->picture);
  WfPoint goal = wf_picture_transform_to_picture (&self->placing, self->aim.at);

  self->outcome = WF_MAGNETIC_OFF_PATH;
  if (self->magnet->follower == NULL && self->magnet->samples->len > 0 &&
      !charge (self, NULL, progress, error))
    return FALSE;
  if (!settle (self, &goal)) {
    if (!self->is_click || !wf_box_contains ((WfBox){ 0, 0, info->width, info->height }, goal))
      return TRUE;
    if (!take_colour (self, goal, progress, error))
      return FALSE;
    if (!self->took_colour || !settle (self, &goal))
      return TRUE;
  }
  if (self->aim.on.id == WF_NO_ID)
    self->aim.at = wf_picture_transform_to_floor (&self->placing, goal);
  self->outcome = WF_MAGNETIC_FOLLOWED;
  if (self->anchor != WF_NO_ID && !follow (self, goal, progress, error))
    return FALSE;
  if (self->outcome == WF_MAGNETIC_FOLLOWED)
    self->joining.path_width = wf_picture_transform_get_scale (&self->placing) *
                               fmin (wf_follower_get_path_width (self->magnet->follower),
                                     MAX_JOIN_SHARE * MAX (info->width, info->height));
  return TRUE;
}

gboolean
wf_magnetic_work_run (gpointer work, WfProgress *progress, GError **error)
{
  WfMagneticWork *self = work;

  self->line = WF_ARRAY_NEW (WfPoint);
  self->outcome = WF_MAGNETIC_STRAIGHT;
  self->joining = (WfJoining){ self->pick_radius / 2, are_parted_cb, self };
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
  copy->magnet = wf_magnet_copy (self->magnet);
  copy->line = g_array_ref (self->line);
  copy->joining.data = copy;
  return copy;
}

void
wf_magnetic_work_free (gpointer work)
{
  WfMagneticWork *self = work;

  wf_picture_unref (self->picture);
  g_clear_pointer (&self->magnet, wf_magnet_free);
  g_clear_pointer (&self->line, g_array_unref);
  g_free (self);
}
