#include "trace/plan/wf-halls.h"

#include "base/wf-array.h"
#include "trace/pixels/wf-distance-transform.h"

/* In door widths: the radius of the disc, and of the widest part of a hall. */
#define DISC_RADIUS 2.2
#define MIN_HALL_RADIUS 2.8

/* In radii of the disc, from its centre: a hall reaches into its square corners, and takes in any recess that
 * is no deeper than the second. */
#define SQUARE_CORNER 1.45
#define MAX_RECESS_DEPTH 2.1

/* A space that is this many times longer than its hall is wide is a broad corridor. */
#define MAX_ELONGATION 6

#define UNCOVERED G_MAXUINT32
#define COVERED (G_MAXUINT32 - 1)

typedef struct {
  WfSpaces *spaces;
  double radius;
  const guint16 *depth; /* By cell: its distance from where the disc's centre can be. */
  GArray *kinds;        /* Of WfSpaceKind, by space. */
  GArray *part;         /* Of gsize: the cells of the part that is being looked at. */
} Division;

static gboolean
is_divided (const WfSpaces *spaces, guint32 number)
{
  const WfSpace *space = wf_spaces_get (spaces, number);

  return space->kind == WF_SPACE_CORRIDOR && space->radius >= MIN_HALL_RADIUS * spaces->door_width;
}

/* Lists the cells that are joined to @start and have its number, and gives them @number. Returns a hall that
 * they touch, or 0. */
static guint32
take_part (const Division *self, gsize start, guint32 number)
{
  guint32 *numbers = self->spaces->numbers, hall = 0;
  const gssize steps[] = { -1, 1, -self->spaces->grid->width, self->spaces->grid->width };
  const guint32 old = numbers[start];

  numbers[start] = number;
  g_array_append_val (g_array_set_size (self->part, 0), start);
  for (guint i = 0; i < self->part->len; i++) {
    for (gsize j = 0; j < G_N_ELEMENTS (steps); j++) {
      const gsize next = g_array_index (self->part, gsize, i) + steps[j];

      if (numbers[next] == old) {
        numbers[next] = number;
        g_array_append_val (self->part, next);
      } else if (numbers[next] < self->kinds->len && numbers[next] >= self->spaces->spaces->len &&
                 g_array_index (self->kinds, WfSpaceKind, numbers[next]) == WF_SPACE_HALL) {
        hall = numbers[next];
      }
    }
  }
  return hall;
}

/* It spreads only away from the disc, so that it does not creep round the end of a wall. */
static void
cover_corners (const Division *self)
{
  guint32 *numbers = self->spaces->numbers;
  const gssize steps[] = { -1, 1, -self->spaces->grid->width, self->spaces->grid->width };
  const double limit = self->radius * WF_CLEARANCE_PER_CELL;

  g_array_set_size (self->part, 0);
  for (gsize cell = 0; cell < wf_plan_grid_count (self->spaces->grid); cell++) {
    if (numbers[cell] == COVERED && self->depth[cell] > limit - WF_CLEARANCE_PER_CELL)
      g_array_append_val (self->part, cell);
  }
  for (guint i = 0; i < self->part->len; i++) {
    const gsize cell = g_array_index (self->part, gsize, i);

    for (gsize j = 0; j < G_N_ELEMENTS (steps); j++) {
      const gsize next = cell + steps[j];

      if (numbers[next] == UNCOVERED && self->depth[next] > self->depth[cell] + 1 &&
          self->depth[next] <= SQUARE_CORNER * limit) {
        numbers[next] = COVERED;
        g_array_append_val (self->part, next);
      }
    }
  }
}

static void
add_hall (const Division *self, gsize start)
{
  double widest = 0;

  take_part (self, start, self->kinds->len);
  WF_ARRAY_FOREACH (const gsize, cell, self->part)
    widest = MAX (widest, wf_distance_transform_to_radius (self->spaces->clearance[*cell]));
  if (widest >= MIN_HALL_RADIUS * self->spaces->door_width &&
      self->part->len < MAX_ELONGATION * 4 * widest * widest) {
    g_array_append_vals (self->kinds, &(WfSpaceKind){ WF_SPACE_HALL }, 1);
    return;
  }
  WF_ARRAY_FOREACH (const gsize, cell, self->part)
    self->spaces->numbers[*cell] = UNCOVERED;
}

static void
add_corridor (const Division *self, gsize start)
{
  const guint32 hall = take_part (self, start, self->kinds->len);
  gboolean is_recess = hall != 0 && self->part->len < 4 * self->radius * self->radius;

  WF_ARRAY_FOREACH (const gsize, cell, self->part)
    is_recess = is_recess && self->depth[*cell] <= MAX_RECESS_DEPTH * self->radius * WF_CLEARANCE_PER_CELL;
  if (!is_recess) {
    g_array_append_vals (self->kinds, &(WfSpaceKind){ WF_SPACE_CORRIDOR }, 1);
    return;
  }
  WF_ARRAY_FOREACH (const gsize, cell, self->part)
    self->spaces->numbers[*cell] = hall;
}

static gboolean
is_same_door (const WfSpaces *spaces, const WfDoorway *a, const WfDoorway *b)
{
  for (int i = 0; i < 4; i++) {
    if (a->spaces[i % 2] == b->spaces[i / 2] &&
        wf_spaces_get (spaces, a->spaces[i % 2])->kind == WF_SPACE_ROOM &&
        wf_spaces_get (spaces, a->spaces[1 - i % 2])->kind > WF_SPACE_ROOM &&
        wf_spaces_get (spaces, b->spaces[1 - i / 2])->kind > WF_SPACE_ROOM)
      return wf_point_distance (a->at, b->at) < 0.7 * spaces->door_width;
  }
  return FALSE;
}

/* The border of a hall may end in a room's door, which would then count twice. */
static void
drop_split_doors (WfSpaces *spaces)
{
  for (guint i = spaces->doorways->len; i-- > 0;) {
    const WfDoorway doorway = g_array_index (spaces->doorways, WfDoorway, i);
    gboolean is_lesser_part = FALSE;

    for (guint j = 0; j < spaces->doorways->len && !is_lesser_part; j++) {
      const WfDoorway *other = &g_array_index (spaces->doorways, WfDoorway, j);

      is_lesser_part = j != i && other->width >= doorway.width && is_same_door (spaces, &doorway, other);
    }
    if (is_lesser_part) {
      wf_spaces_get (spaces, doorway.spaces[0])->n_doors--;
      wf_spaces_get (spaces, doorway.spaces[1])->n_doors--;
      g_array_remove_index (spaces->doorways, i);
    }
  }
}

void
wf_halls_find (WfSpaces *spaces)
{
  const gsize n_cells = wf_plan_grid_count (spaces->grid);
  const double radius = DISC_RADIUS * spaces->door_width, limit = radius * WF_CLEARANCE_PER_CELL;
  g_autofree guint8 *no_centre = g_malloc (n_cells);

  for (gsize cell = 0; cell < n_cells; cell++)
    no_centre[cell] = spaces->clearance[cell] >= limit && is_divided (spaces, spaces->numbers[cell])
                          ? WF_CELL_BLOCKED
                          : WF_CELL_WALKABLE;
  if (memchr (no_centre, WF_CELL_BLOCKED, n_cells) == NULL)
    return;

  g_autofree guint16 *depth =
      wf_distance_transform_new (no_centre, spaces->grid->width, spaces->grid->height, NULL);
  g_autoptr (GArray) kinds = WF_ARRAY_NEW (WfSpaceKind);
  g_autoptr (GArray) part = WF_ARRAY_NEW (gsize);
  const Division self = { spaces, radius, depth, kinds, part };

  WF_ARRAY_FOREACH (const WfSpace, space, spaces->spaces)
    g_array_append_val (kinds, space->kind);
  for (gsize cell = 0; cell < n_cells; cell++) {
    if (is_divided (spaces, spaces->numbers[cell]))
      spaces->numbers[cell] = depth[cell] <= limit ? COVERED : UNCOVERED;
  }
  cover_corners (&self);
  for (gsize cell = 0; cell < n_cells; cell++) {
    if (spaces->numbers[cell] == COVERED)
      add_hall (&self, cell);
  }
  for (gsize cell = 0; cell < n_cells; cell++) {
    if (spaces->numbers[cell] == UNCOVERED)
      add_corridor (&self, cell);
  }
  wf_spaces_update (spaces, kinds->len);
  for (guint32 number = 0; number < kinds->len; number++) {
    if (wf_spaces_get (spaces, number)->kind != WF_SPACE_NONE)
      wf_spaces_get (spaces, number)->kind = g_array_index (kinds, WfSpaceKind, number);
  }
  drop_split_doors (spaces);
}
