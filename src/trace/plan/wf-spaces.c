#include "trace/plan/wf-spaces.h"

#include "base/wf-array.h"
#include "base/wf-number.h"
#include "base/wf-union-find.h"
#include "trace/pixels/wf-contour.h"
#include "trace/pixels/wf-distance-transform.h"
#include "trace/plan/wf-watershed.h"

/* These are shares of the building's extent: the width of a door, and the radius from which a space is surely
 * a room. */
#define MIN_DOOR_SHARE 0.003
#define MAX_DOOR_SHARE 0.1
#define ROOM_RADIUS_SHARE 0.02

/* A door is about this wide, for each unit of a typical room's radius. */
#define DOOR_PER_RADIUS 0.6

/* These are in door widths. A narrower gap is a flaw in a wall, and a smaller space is an alcove, a stair's
 * tread or the inside of a hollow wall. */
#define MIN_GAP 0.36
#define MIN_RADIUS 0.45
#define MIN_AREA 1.5

/* A space with more than this share of its border on the outside is a recess in the facade, or the paper
 * between it and a scale bar. The second applies if no door leads further in. */
#define MAX_OPEN_SHARE 0.18
#define MAX_DOORLESS_OPEN_SHARE 0.08

static double
get_radius (const WfSpaces *self, gsize cell)
{
  return wf_distance_transform_to_radius (self->clearance[cell]);
}

static void
measure_spaces (WfSpaces *self, guint n_spaces)
{
  g_array_set_size (self->spaces, n_spaces);
  WF_ARRAY_FOREACH (WfSpace, space, self->spaces)
    *space = (WfSpace){ .box = WF_BOX_EMPTY };
  for (gsize cell = 0; cell < wf_plan_grid_count (self->grid); cell++) {
    if (self->numbers[cell] == 0)
      continue;

    WfSpace *space = wf_spaces_get (self, self->numbers[cell]);
    const WfPoint at = wf_plan_grid_get_centre (self->grid, cell);

    space->kind = WF_SPACE_ROOM;
    space->area++;
    space->radius = MAX (space->radius, get_radius (self, cell));
    space->box = wf_box_include (space->box, at);
    space->centroid = wf_point_add (space->centroid, at);
  }
  WF_ARRAY_FOREACH (WfSpace, space, self->spaces)
    space->centroid = wf_point_scale (space->centroid, 1 / MAX (space->area, 1));
}

static int
compare_doorways (gconstpointer a, gconstpointer b)
{
  const WfDoorway *first = a, *second = b;
  const int by_spaces = memcmp (first->spaces, second->spaces, sizeof first->spaces);

  return by_spaces != 0 ? by_spaces : wf_number_compare (&second->width, &first->width);
}

/* The points where two spaces meet, by their spaces and then the widest first. */
static GArray *
list_border (const WfSpaces *self, double min_width)
{
  const gsize width = self->grid->width;
  GArray *border = WF_ARRAY_NEW (WfDoorway);

  for (gsize cell = 0; cell + width < wf_plan_grid_count (self->grid); cell++) {
    for (int i = 0; i < 2 && self->numbers[cell] != 0; i++) {
      const guint32 own = self->numbers[cell], other = self->numbers[cell + (i == 0 ? 1 : width)];

      if (other != 0 && other != own && 2 * get_radius (self, cell) >= min_width)
        g_array_append_vals (border,
                             &(WfDoorway){ { MIN (own, other), MAX (own, other) },
                                           wf_plan_grid_get_centre (self->grid, cell),
                                           2 * get_radius (self, cell) },
                             1);
    }
  }
  g_array_sort (border, compare_doorways);
  return border;
}

static gboolean
is_in_doorway (const WfDoorway *doorway, const WfDoorway *point)
{
  return point->width > 0 && wf_point_distance (doorway->at, point->at) <= doorway->width + 2;
}

/* Makes a doorway of the points up to @end that are near the @widest, and strikes them out. It is at the one
 * that is nearest to their middle. */
static WfDoorway
take_doorway (WfDoorway *widest, const WfDoorway *end)
{
  const WfDoorway reach = *widest;
  WfDoorway doorway = reach;
  WfPoint sum = { 0, 0 };
  double n = 0;

  for (const WfDoorway *point = widest; point < end; point++) {
    if (is_in_doorway (&reach, point)) {
      sum = wf_point_add (sum, point->at);
      n++;
    }
  }

  const WfPoint middle = wf_point_scale (sum, 1 / n);

  for (WfDoorway *point = widest; point < end; point++) {
    if (!is_in_doorway (&reach, point))
      continue;
    if (wf_point_distance (point->at, middle) < wf_point_distance (doorway.at, middle))
      doorway.at = point->at;
    point->width = 0;
  }
  return doorway;
}

static void
find_doorways (WfSpaces *self, double min_width)
{
  g_autoptr (GArray) border = list_border (self, min_width);
  const WfDoorway *end = WF_ARRAY_DATA (WfDoorway, border);

  g_array_set_size (self->doorways, 0);
  WF_ARRAY_FOREACH (WfDoorway, point, border) {
    while (end <= &WF_ARRAY_LAST (WfDoorway, border) &&
           memcmp (end->spaces, point->spaces, sizeof end->spaces) == 0)
      end++;
    if (point->width > 0)
      g_array_append_vals (self->doorways, (WfDoorway[]){ take_doorway (point, end) }, 1);
  }
}

static double
guess_door_width (const WfSpaces *self)
{
  g_autoptr (GArray) radii = WF_ARRAY_NEW (WfWeighted);

  WF_ARRAY_FOREACH (const WfSpace, space, self->spaces)
    g_array_append_vals (
        radii,
        &(WfWeighted){ space->radius, pow (MIN (space->radius, ROOM_RADIUS_SHARE * self->grid->extent), 3) },
        1);
  return MAX (DOOR_PER_RADIUS * wf_numbers_find_weighted_median (radii), 3);
}

/* The median width of the gaps. Each is weighted by the size of the smaller space, since specks and hollow
 * walls have gaps too. */
static double
estimate_door_width (const WfSpaces *self)
{
  g_autoptr (GArray) gaps = WF_ARRAY_NEW (WfWeighted);
  const double extent = self->grid->extent;

  WF_ARRAY_FOREACH (const WfDoorway, doorway, self->doorways) {
    const double radius = MIN (wf_spaces_get (self, doorway->spaces[0])->radius,
                               wf_spaces_get (self, doorway->spaces[1])->radius);
    const WfWeighted gap = { doorway->width, pow (MIN (radius, ROOM_RADIUS_SHARE * extent), 2) };

    if (gap.value >= MIN_DOOR_SHARE * extent && gap.value <= MAX_DOOR_SHARE * extent)
      g_array_append_val (gaps, gap);
  }

  /* Where few doors are drawn, the size of the rooms says more. */
  const WfWeighted guess = { guess_door_width (self), 3 * pow (ROOM_RADIUS_SHARE * extent, 2) };

  g_array_append_val (gaps, guess);
  return wf_numbers_find_weighted_median (gaps);
}

static gboolean
is_small (const WfSpaces *self, const WfSpace *space)
{
  return space->radius < MIN_RADIUS * self->door_width ||
         space->area < MIN_AREA * self->door_width * self->door_width;
}

void
wf_spaces_update (WfSpaces *self, guint n_spaces)
{
  measure_spaces (self, n_spaces);
  find_doorways (self, MIN_GAP * self->door_width);
  WF_ARRAY_FOREACH (const WfDoorway, doorway, self->doorways) {
    wf_spaces_get (self, doorway->spaces[0])->n_doors++;
    wf_spaces_get (self, doorway->spaces[1])->n_doors++;
  }
}

static void
renumber (WfSpaces *self, const guint32 *new_numbers)
{
  for (gsize cell = 0; cell < wf_plan_grid_count (self->grid); cell++)
    self->numbers[cell] = new_numbers[self->numbers[cell]];
  wf_spaces_update (self, self->spaces->len);
}

static int
compare_widths (gconstpointer a, gconstpointer b)
{
  return wf_number_compare (&((const WfDoorway *) b)->width, &((const WfDoorway *) a)->width);
}

/* Each small space becomes part of the one that it has its widest opening to. */
static void
absorb_small_spaces (WfSpaces *self)
{
  g_autofree guint32 *sets = wf_union_find_new (self->spaces->len);

  g_array_sort (self->doorways, compare_widths);
  WF_ARRAY_FOREACH (const WfDoorway, doorway, self->doorways) {
    const guint32 a = wf_union_find_find (sets, doorway->spaces[0]),
                  b = wf_union_find_find (sets, doorway->spaces[1]);

    /* Spaces are numbered from the widest, and a set is known by its lowest number. */
    if (a != b && (is_small (self, wf_spaces_get (self, a)) || is_small (self, wf_spaces_get (self, b)))) {
      wf_spaces_get (self, MIN (a, b))->area += wf_spaces_get (self, MAX (a, b))->area;
      wf_union_find_unite (sets, a, b);
    }
  }
  for (guint32 number = 0; number < self->spaces->len; number++)
    sets[number] = wf_union_find_find (sets, number);
  renumber (self, sets);
}

static void
drop_false_spaces (WfSpaces *self)
{
  const gssize steps[] = { -1, 1, -self->grid->width, self->grid->width };
  g_autofree guint *n_border = g_new0 (guint, self->spaces->len);
  g_autofree guint *n_open = g_new0 (guint, self->spaces->len);
  g_autofree guint8 *is_outside = g_malloc0 (self->spaces->len);
  g_autofree guint32 *kept = g_new0 (guint32, self->spaces->len);

  for (gsize cell = 0; cell < wf_plan_grid_count (self->grid); cell++) {
    for (gsize i = 0; i < G_N_ELEMENTS (steps) && self->numbers[cell] != 0; i++) {
      n_border[self->numbers[cell]] += self->numbers[cell + steps[i]] != self->numbers[cell];
      n_open[self->numbers[cell]] += self->grid->cells[cell + steps[i]] == WF_CELL_FORBIDDEN;
    }
  }
  for (guint32 number = 1; number < self->spaces->len; number++) {
    const WfSpace *space = wf_spaces_get (self, number);

    is_outside[number] =
        n_open[number] > (space->n_doors > 0 ? MAX_OPEN_SHARE : MAX_DOORLESS_OPEN_SHARE) * n_border[number];
    kept[number] = is_small (self, space) || is_outside[number] ? 0 : number;
  }
  for (gsize cell = 0; cell < wf_plan_grid_count (self->grid); cell++) {
    if (is_outside[self->numbers[cell]])
      self->grid->cells[cell] = WF_CELL_FORBIDDEN;
  }
  renumber (self, kept);
}

static gboolean
divide (WfSpaces *self, const WfProgress *progress)
{
  const WfPlanGrid *grid = self->grid;
  guint n_spaces = 0;

  g_free (self->clearance);
  g_free (self->numbers);
  self->clearance = wf_distance_transform_new (grid->cells, grid->width, grid->height, progress);
  self->numbers =
      self->clearance != NULL ? wf_watershed_new (grid, self->clearance, &n_spaces, progress) : NULL;
  if (self->numbers != NULL)
    measure_spaces (self, n_spaces);
  return self->numbers != NULL;
}

/* Floor that is too narrow for a walker becomes wall, which fills hollow walls and mends flaws in them. This
 * is a morphological opening of the floor. */
static gboolean
fill_cracks (WfSpaces *self, const WfProgress *progress)
{
  const WfPlanGrid *grid = self->grid;
  const double limit = (MIN_GAP * self->door_width / 2 + 0.5) * WF_CLEARANCE_PER_CELL;
  g_autofree guint16 *clearance =
      wf_distance_transform_new (grid->cells, grid->width, grid->height, progress);
  g_autofree guint8 *narrow = g_malloc (wf_plan_grid_count (grid));

  if (clearance == NULL)
    return FALSE;
  for (gsize cell = 0; cell < wf_plan_grid_count (grid); cell++)
    narrow[cell] = clearance[cell] > limit ? WF_CELL_BLOCKED : WF_CELL_WALKABLE;

  g_autofree guint16 *depth = wf_distance_transform_new (narrow, grid->width, grid->height, progress);

  for (gsize cell = 0; depth != NULL && cell < wf_plan_grid_count (grid); cell++) {
    if (grid->cells[cell] == WF_CELL_WALKABLE && depth[cell] > limit + WF_CLEARANCE_PER_CELL)
      grid->cells[cell] = WF_CELL_BLOCKED;
  }
  return depth != NULL;
}

WfSpaces *
wf_spaces_new (WfPlanGrid *grid, const WfProgress *progress)
{
  g_autoptr (WfSpaces) self = g_new0 (WfSpaces, 1);

  *self = (WfSpaces){ grid, .spaces = WF_ARRAY_NEW (WfSpace), .doorways = WF_ARRAY_NEW (WfDoorway) };
  if (!divide (self, progress))
    return NULL;
  find_doorways (self, 3);
  self->door_width = estimate_door_width (self);
  wf_spaces_update (self, self->spaces->len);
  return g_steal_pointer (&self);
}

gboolean
wf_spaces_finish (WfSpaces *self, const WfProgress *progress)
{
  if (!fill_cracks (self, progress) || !divide (self, progress))
    return FALSE;
  find_doorways (self, MIN_GAP * self->door_width);
  absorb_small_spaces (self);
  drop_false_spaces (self);
  return TRUE;
}

gboolean
wf_spaces_have_doorway (const WfSpaces *self, guint32 a, guint32 b)
{
  WF_ARRAY_FOREACH (const WfDoorway, doorway, self->doorways) {
    if (doorway->spaces[0] == MIN (a, b) && doorway->spaces[1] == MAX (a, b))
      return TRUE;
  }
  return FALSE;
}

void
wf_spaces_free (WfSpaces *self)
{
  g_array_unref (self->doorways);
  g_array_unref (self->spaces);
  g_free (self->numbers);
  g_free (self->clearance);
  g_free (self);
}

GPtrArray *
wf_spaces_trace (const WfSpaces *self, guint32 number)
{
  const WfBox box = wf_spaces_get (self, number)->box;
  const int left = (int) box.x0 - 1, top = (int) box.y0 - 1;
  const int width = (int) box.x1 - left + 2, height = (int) box.y1 - top + 2;
  g_autofree guint8 *mask = g_malloc ((gsize) width * height);

  for (gsize y = 0; y < (gsize) height; y++) {
    for (int x = 0; x < width; x++)
      mask[y * width + x] = self->numbers[(y + top) * self->grid->width + left + x] == number;
  }

  GPtrArray *contours = wf_contours_trace (mask, width, height, TRUE);

  for (guint i = 0; i < contours->len; i++) {
    WF_ARRAY_FOREACH (WfPoint, point, (GArray *) contours->pdata[i])
      *point = wf_point_add (*point, (WfPoint){ left, top });
  }
  return contours;
}

guint32
wf_spaces_find_near (const WfSpaces *self, WfPoint at, double reach)
{
  guint32 nearest = self->numbers[wf_plan_grid_find (self->grid, at)];
  const int side = nearest == 0 ? (int) reach : -1;

  for (int y = -side; y <= side; y++) {
    for (int x = -side; x <= side; x++) {
      const guint32 space =
          self->numbers[wf_plan_grid_find (self->grid, wf_point_add (at, (WfPoint){ x, y }))];

      if (space != 0 && hypot (x, y) < reach) {
        reach = hypot (x, y);
        nearest = space;
      }
    }
  }
  return nearest;
}
