#include "trace/plan/wf-centre-lines.h"

#include "trace/auto/wf-thinning.h"
#include "trace/pixels/wf-distance-transform.h"

/* How far a line keeps from the walls, in door widths. */
#define MIN_CLEARANCE 0.25

/* In door widths: a dead end with no door is a passage if it is this wide, and this long beyond its fork. */
#define MIN_PASSAGE_RADIUS 0.6
#define MIN_PASSAGE_LENGTH 1.0

/* A dead end that is shorter than this many radii of its fork runs into a corner. */
#define MAX_SPUR_RADII 1.7

static WfVertex *
get_vertex (const WfCentreLines *self, guint32 vertex)
{
  return wf_skeleton_get (&self->skeleton, vertex);
}

/* A cell on the border of two spaces belongs to neither. */
static guint8 *
make_mask (const WfSpaces *spaces)
{
  const gssize width = spaces->grid->width;
  const gssize steps[] = { 1, width - 1, width, width + 1 };
  guint8 *mask = g_malloc0 (wf_plan_grid_count (spaces->grid));

  for (gsize cell = 0; cell < wf_plan_grid_count (spaces->grid); cell++) {
    mask[cell] = spaces->numbers[cell] != 0;
    for (gsize i = 0; i < G_N_ELEMENTS (steps) && mask[cell]; i++)
      mask[cell] =
          spaces->numbers[cell + steps[i]] == 0 || spaces->numbers[cell + steps[i]] == spaces->numbers[cell];
  }
  return mask;
}

/* All are chosen before any is removed, or the removal of one would make another seem longer. */
static void
remove_spurs (WfSkeleton *skeleton)
{
  g_autoptr (GArray) chain = WF_ARRAY_NEW (guint32);
  g_autoptr (GArray) doomed = WF_ARRAY_NEW (guint32);

  for (guint32 vertex = 0; vertex < skeleton->vertices->len; vertex++) {
    if (wf_skeleton_get (skeleton, vertex)->degree != 1)
      continue;

    const double length = wf_skeleton_list_chain (skeleton, vertex, 0, chain);
    const WfVertex *fork = wf_skeleton_get (skeleton, WF_ARRAY_LAST (guint32, chain));

    if (fork->degree > 2 && length < MAX_SPUR_RADII * fork->radius)
      g_array_append_vals (doomed, chain->data, chain->len - 1);
  }
  WF_ARRAY_FOREACH (const guint32, vertex, doomed) {
    wf_skeleton_remove (skeleton, *vertex);
    wf_skeleton_get (skeleton, *vertex)->radius = 0;
  }
}

WfCentreLines *
wf_centre_lines_new (const WfSpaces *spaces, const WfProgress *progress)
{
  const WfPlanGrid *grid = spaces->grid;
  g_autofree guint8 *mask = make_mask (spaces);
  g_autofree guint16 *clearance = wf_distance_transform_new (mask, grid->width, grid->height, progress);

  if (clearance == NULL || !wf_thinning_apply (mask, clearance, grid->width, grid->height, progress))
    return NULL;

  WfCentreLines *self = g_new0 (WfCentreLines, 1);

  self->spaces = spaces;
  self->shape = (WfWalkable){ grid->width, grid->height, 1 };
  self->vertices = g_ptr_array_new_with_free_func ((GDestroyNotify) g_array_unref);
  wf_skeleton_init (&self->skeleton, &self->shape, mask, clearance, progress);
  g_assert (self->skeleton.vertices != NULL);
  remove_spurs (&self->skeleton);
  while (self->vertices->len < spaces->spaces->len)
    g_ptr_array_add (self->vertices, WF_ARRAY_NEW (guint32));
  for (guint32 vertex = 0; vertex < self->skeleton.vertices->len; vertex++) {
    if (get_vertex (self, vertex)->radius > 0)
      g_array_append_val (self->vertices->pdata[spaces->numbers[wf_plan_grid_find (
                              grid, wf_vertex_get_point (get_vertex (self, vertex)))]],
                          vertex);
  }
  return self;
}

void
wf_centre_lines_free (WfCentreLines *self)
{
  g_ptr_array_unref (self->vertices);
  wf_skeleton_clear (&self->skeleton);
  g_free (self);
}

double
wf_centre_lines_get_clearance (const WfCentreLines *self, WfPoint at)
{
  return (double) self->spaces->clearance[wf_plan_grid_find (self->spaces->grid, at)] / WF_CLEARANCE_PER_CELL;
}

gboolean
wf_centre_lines_keeps_clear (const WfCentreLines *self, WfPoint from, WfPoint to, double clearance)
{
  const double length = wf_point_distance (from, to);
  double done = 0;

  while (done < length) {
    const double spare =
        wf_centre_lines_get_clearance (self, wf_point_lerp (from, to, done / length)) - clearance;

    if (spare < 0)
      return FALSE;
    done += MAX (0.9 * spare, 0.5);
  }
  return TRUE;
}

gboolean
wf_centre_lines_is_clear (const WfCentreLines *self, WfPoint from, WfPoint to)
{
  const double at_ends =
      MIN (wf_centre_lines_get_clearance (self, from), wf_centre_lines_get_clearance (self, to));

  return wf_centre_lines_keeps_clear (self, from, to,
                                      MAX (MIN (MIN_CLEARANCE * self->spaces->door_width, 0.6 * at_ends), 1));
}

static guint32
find_nearest_within (const WfCentreLines *self, guint32 space, WfPoint at, gboolean must_be_in_sight,
                     double *reach)
{
  guint32 nearest = WF_SKELETON_NO_VERTEX;

  WF_ARRAY_FOREACH (const guint32, vertex, (GArray *) self->vertices->pdata[space]) {
    const WfPoint point = wf_vertex_get_point (get_vertex (self, *vertex));
    const double distance = wf_point_distance (point, at);

    if (distance < *reach && (!must_be_in_sight || wf_centre_lines_is_clear (self, at, point))) {
      *reach = distance;
      nearest = *vertex;
    }
  }
  return nearest;
}

guint32
wf_centre_lines_find_nearest (const WfCentreLines *self, guint32 space, WfPoint at)
{
  double reach = INFINITY;
  const guint32 nearest = find_nearest_within (self, space, at, FALSE, &reach);

  if (nearest == WF_SKELETON_NO_VERTEX ||
      wf_centre_lines_is_clear (self, at, wf_vertex_get_point (get_vertex (self, nearest))))
    return nearest;
  reach = 3 * (reach + self->spaces->door_width);

  const guint32 in_sight = find_nearest_within (self, space, at, TRUE, &reach);

  return in_sight != WF_SKELETON_NO_VERTEX ? in_sight : nearest;
}

guint32
wf_centre_lines_find_middle (const WfCentreLines *self, guint32 space)
{
  const WfPoint centroid = wf_spaces_get (self->spaces, space)->centroid;
  guint32 middle = WF_SKELETON_NO_VERTEX;
  double best = -INFINITY;

  WF_ARRAY_FOREACH (const guint32, vertex, (GArray *) self->vertices->pdata[space]) {
    const double rating =
        get_vertex (self, *vertex)->radius -
        0.5 * wf_point_distance (wf_vertex_get_point (get_vertex (self, *vertex)), centroid);

    if (rating > best) {
      best = rating;
      middle = *vertex;
    }
  }
  return middle;
}

void
wf_centre_lines_prune (WfCentreLines *self, guint32 space, const guint8 *kept)
{
  g_autoptr (GArray) branch = WF_ARRAY_NEW (guint32);

  WF_ARRAY_FOREACH (const guint32, start, (GArray *) self->vertices->pdata[space]) {
    if (get_vertex (self, *start)->degree != 1)
      continue;
    wf_skeleton_list_chain (&self->skeleton, *start, 0, branch);

    const guint32 *vertices = WF_ARRAY_DATA (guint32, branch);
    guint n = 0;

    while (n + 1 < branch->len && !kept[vertices[n]])
      n++;

    /* A passage stays, up to where it narrows into its corners. */
    const WfVertex *root = get_vertex (self, vertices[n]);
    guint end = 0;

    while (end < n &&
           get_vertex (self, vertices[end])->radius < MIN_PASSAGE_RADIUS * self->spaces->door_width)
      end++;
    if (wf_point_distance (wf_vertex_get_point (get_vertex (self, vertices[end])),
                           wf_vertex_get_point (root)) <
        root->radius + MIN_PASSAGE_LENGTH * self->spaces->door_width)
      end = n;
    for (guint i = 0; i < end; i++)
      wf_skeleton_remove (&self->skeleton, vertices[i]);
  }
}
