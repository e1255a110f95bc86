#include "trace/plan/wf-furniture.h"

#include "base/wf-array.h"
#include "base/wf-number.h"
#include "base/wf-union-find.h"
#include "trace/plan/wf-shared-walls.h"
#include "trace/plan/wf-walls.h"

/* These are in door widths, or their squares. A narrower space is the inside of a wall, or a tread. */
#define MIN_RADIUS 0.3
#define MAX_LENGTH 6.0
#define MAX_DESK_AREA 2.0

/* A bed or a counter may be as large as a closet. It is told by its outline, of which this share is much
 * thinner than the plan's walls. */
#define MAX_BED_AREA 12.0
#define MIN_THIN_SHARE 0.36

#define MIN_TREADS 5
#define MIN_TREAD_LENGTH 0.7

/* Treads are erased only in a stairwell. In a corridor or a hall they stay in the way, since a path over them
 * would pass for step-free. */
#define MAX_STAIRWELL_AREA 30.0

/* What stands free afterwards is no wall if it is smaller than the first, or if it is smaller than the second
 * and lines were erased from it. */
#define MAX_SPECK_SIZE 0.7
#define MAX_SCRAP_SIZE 2.5

typedef enum {
  PART_WALL, /* The inside of a hollow one, or of its hatching. */
  PART_FURNITURE,
  PART_TREAD,
  PART_FLOOR,
} Part;

typedef struct {
  const WfSpaces *spaces;
  GPtrArray *lines;  /* Of WfSharedWall: the single lines between any two spaces. */
  double line_width; /* Of the thickest line that is erased. */
  Part *parts;       /* By space. */
  guint32 *owners;   /* By space: the space of floor that it is part of, or 0. */
} Sorter;

static double
measure_length (const WfSpace *space)
{
  return space->area / (2 * space->radius);
}

static gboolean
may_be_tread (const WfSpaces *spaces, const WfSpace *space)
{
  return space->n_doors == 0 && space->radius < 1.3 * MIN_RADIUS * spaces->door_width &&
         measure_length (space) >= MAX (MIN_TREAD_LENGTH * spaces->door_width, 4 * space->radius) &&
         measure_length (space) <= MAX_LENGTH * spaces->door_width;
}

/* Treads are strips that lie side by side. */
static void
mark_treads (const Sorter *self)
{
  const WfSpaces *spaces = self->spaces;
  g_autofree guint32 *flights = wf_union_find_new (spaces->spaces->len);
  g_autofree guint *sizes = g_new0 (guint, spaces->spaces->len);

  for (guint i = 0; i < self->lines->len; i++) {
    const WfSharedWall *line = self->lines->pdata[i];
    const WfSpace *a = wf_spaces_get (spaces, line->spaces[0]), *b = wf_spaces_get (spaces, line->spaces[1]);

    if (may_be_tread (spaces, a) && may_be_tread (spaces, b) &&
        line->contacts->len >= 0.6 * MAX (measure_length (a), measure_length (b)))
      wf_union_find_unite (flights, line->spaces[0], line->spaces[1]);
  }
  for (guint32 number = 1; number < spaces->spaces->len; number++)
    sizes[wf_union_find_find (flights, number)]++;
  for (guint32 number = 1; number < spaces->spaces->len; number++) {
    if (sizes[wf_union_find_find (flights, number)] >= MIN_TREADS)
      self->parts[number] = PART_TREAD;
  }
}

/* @n_thin is the length of the thin lines round @face. */
static Part
classify (const WfSpaces *spaces, const WfSpace *face, double n_thin)
{
  const double door = spaces->door_width, border = 2 * measure_length (face) + 4 * face->radius;

  if (face->radius < MIN_RADIUS * door)
    return PART_WALL;
  return face->area < MAX_DESK_AREA * door * door ||
                 (face->area < MAX_BED_AREA * door * door && n_thin >= MIN_THIN_SHARE * border)
             ? PART_FURNITURE
             : PART_FLOOR;
}

/* A face is all the floor that one line encloses, however many narrow places it has. */
static void
mark_parts (Sorter *self)
{
  const WfSpaces *spaces = self->spaces;
  const double door = spaces->door_width;
  g_autoptr (GPtrArray) walls = wf_shared_walls_list (spaces, MIN_RADIUS * door, door + 3);
  const double thin = wf_shared_walls_get_thin_limit (walls);
  g_autofree double *n_thin = g_new0 (double, spaces->spaces->len);
  g_autofree guint32 *faces = wf_union_find_new (spaces->spaces->len);
  g_autofree WfSpace *whole = g_new0 (WfSpace, spaces->spaces->len);

  WF_ARRAY_FOREACH (const WfDoorway, doorway, spaces->doorways)
    wf_union_find_unite (faces, doorway->spaces[0], doorway->spaces[1]);
  for (guint32 number = 1; number < spaces->spaces->len; number++) {
    WfSpace *face = &whole[wf_union_find_find (faces, number)];

    face->area += wf_spaces_get (spaces, number)->area;
    face->radius = MAX (face->radius, wf_spaces_get (spaces, number)->radius);
  }
  for (guint i = 0; i < walls->len; i++) {
    const WfSharedWall *wall = walls->pdata[i];

    WF_ARRAY_FOREACH (const WfContact, contact, wall->contacts) {
      for (int side = 0; side < 2; side++)
        n_thin[wf_union_find_find (faces, wall->spaces[side])] +=
            contact->thickness > 0 && contact->thickness <= MIN (thin, self->line_width);
    }
  }
  for (guint32 number = 1; number < spaces->spaces->len; number++) {
    const guint32 face = wf_union_find_find (faces, number);

    self->parts[number] = classify (spaces, &whole[face], n_thin[face]);
    self->owners[number] = self->parts[number] == PART_FLOOR ? number : 0;
  }
}

static int
compare_lengths (gconstpointer a, gconstpointer b)
{
  return (int) (*(WfSharedWall *const *) b)->contacts->len -
         (int) (*(WfSharedWall *const *) a)->contacts->len;
}

static gboolean
may_own (const Sorter *self, guint32 floor, guint32 piece)
{
  return self->parts[piece] == PART_FURNITURE ||
         (self->parts[piece] == PART_TREAD &&
          wf_spaces_get (self->spaces, floor)->area < MAX_STAIRWELL_AREA * pow (self->spaces->door_width, 2));
}

/* Each piece goes to the floor that it has the longest line with, or else with a piece beside it. */
static void
find_owners (const Sorter *self)
{
  gboolean has_grown = TRUE;

  g_ptr_array_sort (self->lines, compare_lengths);
  while (has_grown) {
    has_grown = FALSE;
    for (guint i = 0; i < 2 * self->lines->len; i++) {
      const WfSharedWall *line = self->lines->pdata[i / 2];
      const guint32 piece = line->spaces[i % 2], other = line->spaces[1 - i % 2];

      if (self->owners[piece] == 0 && self->owners[other] != 0 &&
          may_own (self, self->owners[other], piece) &&
          line->contacts->len >= 0.4 * self->spaces->door_width) {
        self->owners[piece] = self->owners[other];
        has_grown = TRUE;
      }
    }
  }
}

/* Furniture may itself be what parts two spaces of one room. */
static gboolean
is_outline (const Sorter *self, guint32 a, guint32 b)
{
  if (self->owners[a] == 0 || self->owners[b] == 0 ||
      (self->parts[a] == PART_FLOOR && self->parts[b] == PART_FLOOR))
    return FALSE;
  return self->owners[a] == self->owners[b] ||
         (self->parts[a] != PART_TREAD && self->parts[b] != PART_TREAD &&
          wf_spaces_have_doorway (self->spaces, self->owners[a], self->owners[b]));
}

/* Marks the lines that have a piece of furniture on one side, and the same floor on the other. */
static PIX *
find_outlines (const Sorter *self)
{
  const WfPlanGrid *grid = self->spaces->grid;
  PIX *outlines = pixCreate (grid->width, grid->height, 1);

  for (guint i = 0; i < self->lines->len; i++) {
    const WfSharedWall *line = self->lines->pdata[i];

    if (!is_outline (self, line->spaces[0], line->spaces[1]))
      continue;
    WF_ARRAY_FOREACH (const WfContact, contact, line->contacts) {
      for (int step = 0; step < contact->thickness; step++) {
        const gsize cell = contact->first_cell + (gsize) step * (contact->is_upright ? grid->width : 1);

        SET_DATA_BIT (wf_pix_row (outlines, (int) (cell / grid->width)), cell % grid->width);
      }
    }
  }
  return outlines;
}

static void
erase_leftovers (PIX *walls, PIX *outlines, double door_width)
{
  const int speck = (int) (MAX_SPECK_SIZE * door_width), scrap = (int) (MAX_SCRAP_SIZE * door_width);
  g_autoptr (PIX) specks = pixSelectBySize (walls, speck, speck, 8, L_SELECT_IF_BOTH, L_SELECT_IF_LTE, NULL);
  g_autoptr (PIX) small = pixSelectBySize (walls, scrap, scrap, 8, L_SELECT_IF_BOTH, L_SELECT_IF_LTE, NULL);
  g_autoptr (PIX) touched = pixDilateBrick (NULL, outlines, 3, 3);
  g_autoptr (PIX) scraps = pixSeedfillBinary (NULL, pixAnd (touched, touched, small), small, 8);

  pixSubtract (walls, pixSubtract (walls, walls, specks), scraps);
}

void
wf_furniture_erase (WfPlanGrid *grid, const WfSpaces *spaces)
{
  const double line_width = MAX (0.15 * spaces->door_width, 3);
  g_autoptr (GPtrArray) lines = wf_shared_walls_list (spaces, 0, line_width);
  g_autofree Part *parts = g_new0 (Part, spaces->spaces->len);
  g_autofree guint32 *owners = g_new0 (guint32, spaces->spaces->len);
  Sorter self = { spaces, lines, line_width, parts, owners };

  mark_parts (&self);
  mark_treads (&self);
  find_owners (&self);

  g_autoptr (PIX) outlines = find_outlines (&self);
  g_autoptr (PIX) walls = wf_walls_dup_image (grid);

  erase_leftovers (pixSubtract (walls, walls, outlines), outlines, spaces->door_width);
  for (int y = 0; y < grid->height; y++) {
    for (int x = 0; x < grid->width; x++) {
      guint8 *cell = grid->cells + (gsize) y * grid->width + x;

      if (*cell == WF_CELL_BLOCKED && !GET_DATA_BIT (wf_pix_row (walls, y), x))
        *cell = cell[-1] == WF_CELL_FORBIDDEN ? WF_CELL_FORBIDDEN : WF_CELL_WALKABLE;
    }
  }
}
