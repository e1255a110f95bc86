#include "trace/follow/wf-follow-grid.h"

#include "base/wf-array.h"
#include "trace/auto/wf-proposal.h"

/* In path widths. */
#define DEFAULT_CLEARANCE 0.25
#define DEFAULT_GAP 3.0
#define SPECK 0.25

/* The ideal clearance is this many times the wanted one, and at least MIN_LEEWAY cells more. */
#define IDEAL_SHARE 1.7
#define MIN_LEEWAY 1.5
#define MIN_SNAP_DISTANCE 4.0

/* A step that gains less clearance than this, for its length, leads along a path and not away from its
 * wall. */
#define MIN_CLIMB 0.6

/* Where the likelihood was not learnt, a hidden stretch costs this many times one that shows. */
#define HIDDEN_RATE 2

/* Returns the cells that @box touches, without those of the border. */
static cairo_rectangle_int_t
get_cells_in (const WfFollowGrid *self, WfBox box)
{
  const int left = (int) CLAMP (box.x0, 1, self->width - 1), top = (int) CLAMP (box.y0, 1, self->height - 1);

  return (cairo_rectangle_int_t){ left, top, (int) CLAMP (box.x1 + 1, 1, self->width - 1) - left,
                                  (int) CLAMP (box.y1 + 1, 1, self->height - 1) - top };
}

static void
open_disc (WfFollowGrid *self, WfPoint centre, double radius)
{
  const cairo_rectangle_int_t area = get_cells_in (self, wf_box_around (centre, radius));

  for (int y = area.y; y < area.y + area.height; y++) {
    for (int x = area.x; x < area.x + area.width; x++) {
      guint8 *cell = &self->cells[y * self->width + x];

      if (*cell == WF_CELL_BLOCKED && wf_point_distance (centre, (WfPoint){ x + 0.5, y + 0.5 }) <= radius)
        *cell = WF_CELL_WALKABLE;
    }
  }
}

static int
get_cell_within (const WfFollowGrid *self, WfPoint point)
{
  return wf_follow_grid_get_cell (
      self, (WfPoint){ CLAMP (point.x, 0, self->width - 1), CLAMP (point.y, 0, self->height - 1) });
}

/* Makes the hidden parts of a link walkable, as wide as its path is elsewhere. Returns whether any part was
 * hidden. It reads the clearances from before any link was opened. */
static gboolean
open_along_link (WfFollowGrid *self, WfPoint from, WfPoint to)
{
  const double length = wf_point_distance (from, to);
  const int n_steps = (int) length + 1;
  double radius = length > 2 * self->path_width ? 0 : self->path_width / 2;

  for (int i = 0; i <= n_steps; i++)
    radius = fmax (radius, wf_follow_grid_get_clearance (
                               self, get_cell_within (self, wf_point_lerp (from, to, (double) i / n_steps))));
  radius = fmax (radius > 0 ? MIN (radius, self->path_width / 2) : self->path_width / 2, 1.5);

  gboolean is_occluded = FALSE;

  for (int i = 0; i <= n_steps; i++) {
    const WfPoint at = wf_point_lerp (from, to, (double) i / n_steps);

    if (self->clearance[get_cell_within (self, at)] == 0) {
      open_disc (self, at, radius);
      is_occluded = TRUE;
    }
  }
  return is_occluded;
}

static gboolean
measure_clearance (WfFollowGrid *self, WfProgress *progress, GError **error)
{
  g_free (self->clearance);
  self->clearance = wf_distance_transform_new (self->cells, self->width, self->height, progress);
  return !wf_progress_cancelled (progress, error);
}

/* Auto-trace can tell a tree on a path from the grass between two paths, so its links show which blocked
 * cells to open. */
static gboolean
open_occlusions (WfFollowGrid *self, const WfWalkable *walkable, double gap, WfProgress *progress,
                 GError **error)
{
  g_autoptr (WfProposal) proposal = wf_proposal_new (walkable, gap, progress, NULL);

  /* Auto-trace refuses a noisy picture, but its paths can still be followed. */
  if (proposal == NULL)
    return !wf_progress_cancelled (progress, error);

  const WfPoint *points = WF_ARRAY_DATA (WfPoint, proposal->points);
  gboolean has_changed = FALSE;

  WF_ARRAY_FOREACH (WfProposedLink, link, proposal->links)
    has_changed |= open_along_link (self, wf_follow_grid_from_picture (self, points[link->from]),
                                    wf_follow_grid_from_picture (self, points[link->to]));
  return !has_changed || measure_clearance (self, progress, error);
}

static void
set_rates (WfFollowGrid *self, const WfWalkable *walkable)
{
  guint8 learnt[256];

  for (int i = 0; i < 256; i++)
    learnt[i] = (guint8) (WF_FOLLOW_RATE_UNIT * wf_likelihood_to_rate (i / 255.0));
  self->rates = g_malloc0 ((gsize) self->width * self->height);
  for (gsize y = 0; y < (gsize) walkable->height; y++) {
    guint8 *row = self->rates + (y + 1) * self->width + 1;

    for (gsize x = 0, cell = y * walkable->width; x < (gsize) walkable->width; x++, cell++)
      row[x] = walkable->likelihood != NULL
                   ? learnt[walkable->likelihood[cell]]
                   : WF_FOLLOW_RATE_UNIT * (walkable->cells[cell] == WF_CELL_WALKABLE ? 1 : HIDDEN_RATE);
  }
}

gboolean
wf_follow_grid_init (WfFollowGrid *self, const WfWalkable *walkable, double clearance, double gap,
                     WfProgress *progress, GError **error)
{
  const int width = walkable->width + 2, height = walkable->height + 2;
  const double path_width = walkable->path_width / walkable->cell_size;
  const double margin = isnan (clearance) ? DEFAULT_CLEARANCE * path_width : clearance / walkable->cell_size;

  *self = (WfFollowGrid){
    .width = width,
    .height = height,
    .cell_size = walkable->cell_size,
    .cells = g_malloc ((gsize) width * height),
    .neighbours = { 1, width + 1, width, width - 1, -1, -width - 1, -width, -width + 1 },
    .path_width = path_width,
    .gap = isnan (gap) ? DEFAULT_GAP * path_width : gap / walkable->cell_size,
    .wanted_clearance = MIN (margin, width) + 0.5,
  };
  self->ideal_clearance =
      margin > 0 ? MAX (self->wanted_clearance * IDEAL_SHARE, self->wanted_clearance + MIN_LEEWAY) : 0;
  memset (self->cells, WF_CELL_FORBIDDEN, (gsize) width * height);
  for (gsize y = 0; y < (gsize) walkable->height; y++)
    memcpy (self->cells + (y + 1) * width + 1, walkable->cells + y * walkable->width, walkable->width);
  set_rates (self, walkable);
  return measure_clearance (self, progress, error) &&
         (self->gap == 0 || open_occlusions (self, walkable, gap, progress, error));
}

void
wf_follow_grid_clear (WfFollowGrid *self)
{
  g_clear_pointer (&self->cells, g_free);
  g_clear_pointer (&self->clearance, g_free);
  g_clear_pointer (&self->rates, g_free);
}

gboolean
wf_follow_grid_snap (const WfFollowGrid *self, WfPoint *point, double max_distance)
{
  if (wf_follow_grid_is_open (self, get_cell_within (self, *point)))
    return TRUE;

  const WfPoint aim = *point;
  const double limit = MAX (max_distance, MAX (self->path_width, MIN_SNAP_DISTANCE));
  const double enough = MIN (self->wanted_clearance, self->path_width / 2);
  const cairo_rectangle_int_t area = get_cells_in (self, wf_box_around (aim, limit + enough));
  double nearest = INFINITY, best = INFINITY;

  for (int y = area.y; y < area.y + area.height; y++) {
    for (int x = area.x; x < area.x + area.width; x++) {
      if (!wf_follow_grid_is_open (self, y * self->width + x))
        continue;

      /* Cells with little clearance are penalized, so that a path wins over a slightly nearer speck. */
      const WfPoint centre = { x + 0.5, y + 0.5 };
      const double distance = wf_point_distance (aim, centre);
      const double score =
          distance + 2 * fmax (enough - wf_follow_grid_get_clearance (self, y * self->width + x), 0);

      nearest = MIN (nearest, distance);
      if (score < best) {
        best = score;
        *point = centre;
      }
    }
  }
  return nearest <= limit;
}

static gboolean
is_open_along (const WfFollowGrid *self, WfPoint a, WfPoint b)
{
  const int n_steps = (int) fmin (2 * wf_point_distance (a, b), self->width + self->height) + 1;

  for (int i = 0; i <= n_steps; i++) {
    if (!wf_follow_grid_is_open (self, get_cell_within (self, wf_point_lerp (a, b, (double) i / n_steps))))
      return FALSE;
  }
  return TRUE;
}

gboolean
wf_follow_grid_are_parted (const WfFollowGrid *self, WfPoint a, WfPoint b)
{
  if (!is_open_along (self, a, a) || !is_open_along (self, b, b) || is_open_along (self, a, b))
    return FALSE;

  const WfPoint aside =
      wf_point_scale ((WfPoint){ b.y - a.y, a.x - b.x }, SPECK * self->path_width / wf_point_distance (a, b));

  for (int side = -1; side <= 1; side += 2) {
    const WfPoint round = wf_point_add (wf_point_lerp (a, b, 0.5), wf_point_scale (aside, side));

    if (is_open_along (self, a, round) && is_open_along (self, round, b))
      return FALSE;
  }
  return TRUE;
}

int
wf_follow_grid_climb (const WfFollowGrid *self, int cell)
{
  double steepest = MIN_CLIMB * WF_CLEARANCE_PER_CELL;
  int above = cell;

  if (wf_follow_grid_get_clearance (self, cell) >= self->ideal_clearance)
    return cell;
  for (int direction = 0; direction < 8; direction++) {
    const int next = cell + self->neighbours[direction];
    const double slope =
        (self->clearance[next] - self->clearance[cell]) * (direction % 2 == 0 ? 1 : 1 / G_SQRT2);

    if (slope > steepest) {
      steepest = slope;
      above = next;
    }
  }
  return above;
}
