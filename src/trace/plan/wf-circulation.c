#include "trace/plan/wf-circulation.h"

#include "base/wf-array.h"
#include "base/wf-number.h"
#include "base/wf-union-find.h"
#include "trace/plan/wf-halls.h"
#include "trace/plan/wf-shared-walls.h"

/* In door widths: the thickest wall through which a door is guessed. */
#define MAX_WALL_THICKNESS 1.0

/* In squares of a door's width: the least for which a door is guessed, beside a corridor and elsewhere. */
#define MIN_CLOSET_AREA 2.0
#define MIN_ROOM_AREA 5.5

/* In door widths: the length of a thin line in a wall that is a shut door, or the arc of one. */
#define MIN_SHUT_DOOR 0.6
#define MAX_SHUT_DOOR 6.0

#define MIN_LOBBY_NEIGHBOURS 6

/* Where more than this share of the rooms lead on to others, the rooms themselves are the way through, as in
 * a museum. */
#define MAX_THROUGH_SHARE 0.6

static GPtrArray *
list_shared_walls (const WfSpaces *self)
{
  return wf_shared_walls_list (self, 0, MAX_WALL_THICKNESS * self->door_width + 2);
}

/* Its length over its width. */
static double
measure_elongation (const WfSpace *space)
{
  return space->area / (4 * space->radius * space->radius);
}

static gboolean
is_corridor (const WfSpace *space)
{
  const double elongation = measure_elongation (space);

  return (space->n_doors >= 3 && elongation >= 3.5) || (space->n_doors >= 6 && elongation >= 2) ||
         (space->n_neighbours >= 5 && elongation >= 6);
}

/* A lobby opens into many spaces. A theatre has many doors too, but to a few. */
static gboolean
is_lobby (const WfSpaces *self, guint32 number)
{
  const guint32 *last = NULL;
  guint n_opened = 0;

  for (guint i = 0; i < self->doorways->len && wf_spaces_get (self, number)->n_doors >= MIN_LOBBY_NEIGHBOURS;
       i++) {
    const guint32 *pair = g_array_index (self->doorways, WfDoorway, i).spaces;

    n_opened += (pair[0] == number || pair[1] == number) &&
                (last == NULL || memcmp (pair, last, 2 * sizeof *pair) != 0);
    last = pair;
  }
  return n_opened >= MIN_LOBBY_NEIGHBOURS;
}

static gboolean
are_rooms_passed_through (const WfSpaces *self)
{
  guint n_with_doors = 0, n_through = 0;

  WF_ARRAY_FOREACH (const WfSpace, space, self->spaces) {
    n_with_doors += space->n_doors >= 1;
    n_through += space->n_doors >= 2;
  }
  return n_with_doors >= 8 && n_through > MAX_THROUGH_SHARE * n_with_doors;
}

static void
mark_corridor (WfSpace *space)
{
  if (space->kind != WF_SPACE_NONE)
    space->kind = WF_SPACE_CORRIDOR;
}

static void
classify_spaces (WfSpaces *self, const WfPoint *samples, guint n_samples)
{
  WfSpace *busiest = wf_spaces_get (self, 0);

  if (are_rooms_passed_through (self)) {
    WF_ARRAY_FOREACH (WfSpace, space, self->spaces) {
      if (is_corridor (space))
        mark_corridor (space);
    }
    self->has_through_rooms = TRUE;
    return;
  }
  WF_ARRAY_FOREACH (WfSpace, space, self->spaces) {
    busiest =
        space->n_neighbours + space->n_doors > busiest->n_neighbours + busiest->n_doors ? space : busiest;
    if (is_corridor (space) || is_lobby (self, (guint32) (space - wf_spaces_get (self, 0))))
      mark_corridor (space);
  }
  mark_corridor (busiest);
  for (guint i = 0; i < n_samples; i++)
    mark_corridor (wf_spaces_get (self, self->numbers[wf_plan_grid_find (self->grid, samples[i])]));
}

static int
compare_ratings (gconstpointer a, gconstpointer b)
{
  return wf_number_compare (&(*(WfSharedWall *const *) b)->rating, &(*(WfSharedWall *const *) a)->rating);
}

/* A small space with no door is a duct, a landing beyond the treads of a stair, or furniture. It counts as a
 * room only beside a corridor, and not if it stands free in a hall. */
static gboolean
may_have_door (const WfSpaces *self, const WfSharedWall *wall)
{
  const double door_area = self->door_width * self->door_width;

  for (int side = 0; side < 2; side++) {
    const WfSpace *space = wf_spaces_get (self, wall->spaces[side]),
                  *other = wf_spaces_get (self, wall->spaces[!side]);
    const gboolean is_by_corridor = other->kind > WF_SPACE_ROOM && space->n_neighbours > 1;

    if (space->n_doors == 0 && space->area < (is_by_corridor ? MIN_CLOSET_AREA : MIN_ROOM_AREA) * door_area)
      return FALSE;
  }
  return wall->contacts->len >= 0.7 * self->door_width;
}

/* The middle of the thin part of @wall, if that is as long as a door; or else NULL. */
static const WfContact *
find_shut_door (const WfSpaces *self, const WfSharedWall *wall, double thin_limit)
{
  g_autoptr (GPtrArray) thin = g_ptr_array_new ();

  WF_ARRAY_FOREACH (WfContact, contact, wall->contacts) {
    if (contact->thickness > 0 && contact->thickness <= thin_limit)
      g_ptr_array_add (thin, contact);
  }
  return thin->len >= MIN_SHUT_DOOR * self->door_width && thin->len <= MAX_SHUT_DOOR * self->door_width
             ? thin->pdata[thin->len / 2]
             : NULL;
}

/* Kruskal's algorithm over the shared walls, so that as few doors as possible are guessed. Walls on a
 * corridor come first, then those that seem to have a shut door, and then the longer ones. */
static void
guess_doorways (WfSpaces *self, GPtrArray *walls)
{
  g_autofree guint32 *sets = wf_union_find_new (self->spaces->len);
  const double thin_limit = wf_shared_walls_get_thin_limit (walls);

  WF_ARRAY_FOREACH (const WfDoorway, doorway, self->doorways)
    wf_union_find_unite (sets, doorway->spaces[0], doorway->spaces[1]);
  for (guint i = 0; i < walls->len; i++) {
    WfSharedWall *wall = walls->pdata[i];
    const int n_corridors = (wf_spaces_get (self, wall->spaces[0])->kind > WF_SPACE_ROOM) +
                            (wf_spaces_get (self, wall->spaces[1])->kind > WF_SPACE_ROOM);

    wall->rating =
        n_corridors + (find_shut_door (self, wall, thin_limit) != NULL ? 0.5 : 0) - 0.4 / wall->contacts->len;
  }
  g_ptr_array_sort (walls, compare_ratings);
  for (guint i = 0; i < walls->len; i++) {
    const WfSharedWall *wall = walls->pdata[i];
    const WfContact *shut = find_shut_door (self, wall, thin_limit);
    const WfContact *middle = &g_array_index (wall->contacts, WfContact, wall->contacts->len / 2);
    const WfDoorway doorway = { { wall->spaces[0], wall->spaces[1] },
                                wf_contact_get_middle (shut != NULL ? shut : middle, self->grid),
                                self->door_width,
                                TRUE };

    if (may_have_door (self, wall) &&
        wf_union_find_find (sets, wall->spaces[0]) != wf_union_find_find (sets, wall->spaces[1])) {
      wf_union_find_unite (sets, wall->spaces[0], wall->spaces[1]);
      g_array_append_val (self->doorways, doorway);
    }
  }
}

static void
count_neighbours (WfSpaces *self, const GPtrArray *walls)
{
  WF_ARRAY_FOREACH (WfSpace, space, self->spaces)
    space->n_neighbours = 0;
  for (guint i = 0; i < walls->len; i++) {
    const WfSharedWall *wall = walls->pdata[i];

    for (int side = 0; side < 2 && wall->contacts->len >= 0.7 * self->door_width; side++)
      wf_spaces_get (self, wall->spaces[side])->n_neighbours++;
  }
}

void
wf_circulation_find (WfSpaces *spaces, const WfPoint *samples, guint n_samples)
{
  g_autoptr (GPtrArray) undivided = list_shared_walls (spaces);

  count_neighbours (spaces, undivided);
  classify_spaces (spaces, samples, n_samples);
  if (!spaces->has_through_rooms)
    wf_halls_find (spaces);

  g_autoptr (GPtrArray) walls = list_shared_walls (spaces);

  count_neighbours (spaces, walls);
  guess_doorways (spaces, walls);
}
