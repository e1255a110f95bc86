#include "trace/auto/wf-skeleton.h"

#include "trace/pixels/wf-distance-transform.h"

/* Links the joint at @cell to those before it. @above and @here are the joints of the last two rows. A
 * diagonal is left out where two straight links go round it. */
static void
link_back (WfSkeleton *self, const guint8 *cell, const guint32 *above, const guint32 *here)
{
  const guint8 *up = cell - self->walkable->width;

  if (cell[-1])
    wf_skeleton_link (self, *here, here[-1]);
  if (*up)
    wf_skeleton_link (self, *here, *above);
  for (int side = -1; side <= 1; side += 2) {
    if (up[side] && !*up && !cell[side])
      wf_skeleton_link (self, *here, above[side]);
  }
}

void
wf_skeleton_init (WfSkeleton *self, const WfWalkable *walkable, const guint8 *lines, const guint16 *clearance,
                  const WfProgress *progress)
{
  const gsize width = walkable->width;
  g_autofree guint32 *rows = g_new0 (guint32, 2 * width);

  *self =
      (WfSkeleton){ walkable, progress, walkable->path_width / walkable->cell_size, WF_ARRAY_NEW (WfJoint) };
  for (int y = 1; y < walkable->height && !wf_skeleton_is_cancelled (self); y++) {
    guint32 *here = rows + y % 2 * width;
    const guint32 *above = rows + (y - 1) % 2 * width;

    for (int x = 1; x < walkable->width; x++) {
      const gsize cell = y * width + x;

      if (lines[cell]) {
        here[x] = wf_skeleton_add (self, (WfPoint){ x + 0.5, y + 0.5 },
                                   wf_distance_transform_to_radius (clearance[cell]));
        link_back (self, lines + cell, above + x, here + x);
      }
    }
  }
}

void
wf_skeleton_clear (WfSkeleton *self)
{
  g_clear_pointer (&self->joints, g_array_unref);
}

guint32
wf_skeleton_add (WfSkeleton *self, WfPoint at, double radius)
{
  const WfJoint joint = { (float) at.x, (float) at.y, (float) radius };

  g_array_append_val (self->joints, joint);
  return self->joints->len - 1;
}

void
wf_skeleton_link (WfSkeleton *self, guint32 a, guint32 b)
{
  WfJoint *first = wf_skeleton_get (self, a), *second = wf_skeleton_get (self, b);

  g_return_if_fail (first->degree < WF_JOINT_MAX_DEGREE && second->degree < WF_JOINT_MAX_DEGREE);

  first->next[first->degree++] = b;
  second->next[second->degree++] = a;
}

void
wf_skeleton_remove (WfSkeleton *self, guint32 joint)
{
  WfJoint *gone = wf_skeleton_get (self, joint);

  while (gone->degree > 0) {
    WfJoint *other = wf_skeleton_get (self, gone->next[--gone->degree]);
    guint way = 0;

    while (other->next[way] != joint)
      way++;
    other->next[way] = other->next[--other->degree];
  }
}

double
wf_skeleton_walk (const WfSkeleton *self, guint32 start, guint way, GArray *chain)
{
  guint32 before = start, at = wf_skeleton_get (self, start)->next[way];
  double length = 0;

  g_array_set_size (chain, 0);
  g_array_append_val (chain, start);
  for (;;) {
    const WfJoint *joint = wf_skeleton_get (self, at);
    const guint32 next = joint->next[joint->next[0] == before];

    g_array_append_val (chain, at);
    length +=
        wf_point_distance (wf_joint_get_point (joint), wf_joint_get_point (wf_skeleton_get (self, before)));
    if (joint->degree != 2 || at == start)
      return length;
    before = at;
    at = next;
  }
}

static int
compare_floats (const void *a, const void *b)
{
  return (*(const float *) a > *(const float *) b) - (*(const float *) a < *(const float *) b);
}

double
wf_skeleton_get_median_radius (const WfSkeleton *self, const GArray *chain, guint n_joints)
{
  float radii[63];
  const guint n_radii = MIN (n_joints, G_N_ELEMENTS (radii));

  for (gsize i = 0; i < n_radii; i++)
    radii[i] = wf_skeleton_get_along (self, chain, i * n_joints / n_radii)->radius;
  qsort (radii, n_radii, sizeof *radii, compare_floats);
  return radii[n_radii / 2];
}

WfTerrain
wf_skeleton_survey (const WfSkeleton *self, WfPoint from, WfPoint to)
{
  const WfWalkable *grid = self->walkable;
  const double length = wf_point_distance (from, to);
  const int n_steps = (int) ceil (length);
  WfTerrain terrain = { 0 };

  for (int i = 0; i < n_steps; i++) {
    const WfPoint at = wf_point_lerp (from, to, (i + 0.5) / n_steps);

    if (at.x < 0 || at.y < 0 || at.x >= grid->width || at.y >= grid->height)
      return (WfTerrain){ .forbidden = TRUE };

    const gsize cell = (gsize) at.y * grid->width + (gsize) at.x;

    terrain.forbidden |= grid->cells[cell] == WF_CELL_FORBIDDEN;
    if (grid->cells[cell] == WF_CELL_BLOCKED) {
      terrain.blocked += length / n_steps;
      terrain.ground += grid->ground == NULL || grid->ground[cell] ? length / n_steps : 0;
    }
  }
  return terrain;
}

static void
add_piece (WfPieces *self, const WfSkeleton *skeleton, guint32 start, GArray *pending)
{
  double length = 0, area = 0;

  self->of_joint[start] = self->pieces->len;
  g_array_append_val (pending, start);
  while (pending->len > 0 && !wf_skeleton_is_cancelled (skeleton)) {
    const WfJoint *joint = wf_skeleton_get (skeleton, WF_ARRAY_LAST (guint32, pending));

    g_array_set_size (pending, pending->len - 1);
    for (guint way = 0; way < joint->degree; way++) {
      const guint32 next = joint->next[way];
      const double step = wf_point_distance (wf_joint_get_point (joint),
                                             wf_joint_get_point (wf_skeleton_get (skeleton, next)));

      length += step / 2;
      area += step * joint->radius;
      if (self->of_joint[next] == 0) {
        self->of_joint[next] = self->pieces->len;
        g_array_append_val (pending, next);
      }
    }
  }

  const WfPiece piece = { (float) length, (float) area };

  g_array_append_val (self->pieces, piece);
}

/* The first piece is empty, and stands for the joints that have been removed. */
void
wf_pieces_init (WfPieces *self, const WfSkeleton *skeleton)
{
  g_autoptr (GArray) pending = WF_ARRAY_NEW (guint32);

  self->of_joint = g_new0 (guint32, skeleton->joints->len + 1);
  self->pieces = g_array_set_size (WF_ARRAY_NEW (WfPiece), 1);
  for (guint32 i = 0; i < skeleton->joints->len; i++) {
    if (wf_skeleton_get (skeleton, i)->degree > 0 && self->of_joint[i] == 0 &&
        !wf_skeleton_is_cancelled (skeleton))
      add_piece (self, skeleton, i, pending);
  }
}

void
wf_pieces_clear (WfPieces *self)
{
  g_clear_pointer (&self->of_joint, g_free);
  g_clear_pointer (&self->pieces, g_array_unref);
}
