#include "trace/plan/wf-plan-network.h"

#include "base/wf-union-find.h"
#include "trace/plan/wf-centre-lines.h"
#include "trace/plan/wf-contour.h"
#include "trace/plan/wf-corridors.h"
#include "venue/edit/wf-area-edit.h"

#define NO_POINT G_MAXUINT

/* How far a corridor's line may stray from its medial axis, in radii. */
#define MAX_STRAY 0.6

/* A second door's link goes this share of the way to the middle of its room. */
#define DEAD_END_SHARE 0.85

/* Two doors of a room are linked directly if the way by its middle is this many times longer. */
#define MAX_DETOUR 1.5

/* In door widths. The centre line of a wider room is too far from its doors. */
#define MAX_THOROUGHFARE_RADIUS 3.0

#define OUTLINE_TOLERANCE 0.12 /* In door widths. */

/* One side of a doorway. */
typedef struct {
  const WfDoorway *doorway;
  guint32 beyond; /* The space on the other side. */
  guint point;    /* The doorway's. */
  WfPoint inside; /* The same, or for a guessed doorway the floor beside it. */
  guint32 vertex; /* Where it meets the centre lines. */
} Door;

typedef struct {
  const WfSpaces *spaces;
  WfPlan *plan;
  WfCentreLines *lines;
  GPtrArray *doors;   /* For each space, a GArray of Door. */
  guint *points;      /* By vertex: its point in the plan, or NO_POINT. */
  guint8 *is_kept;    /* By vertex: a door's link ends there. */
  guint32 *previous;  /* By vertex: the next one towards the middle of its room. */
  guint32 *corridors; /* A union-find over the spaces: the corridors and halls that open into each other. */
  GArray *bends;      /* Of guint: the points that the lines of this space may share. */
} Drawing;

static WfVertex *
get_vertex (const Drawing *self, guint32 vertex)
{
  return wf_skeleton_get (&self->lines->skeleton, vertex);
}

static WfPoint *
get_point (const Drawing *self, guint point)
{
  return &g_array_index (self->plan->points, WfPoint, point);
}

static void
add_link (const Drawing *self, guint from, guint to, gboolean is_guessed)
{
  if (from != to)
    g_array_append_vals (self->plan->links, &(WfProposedLink){ from, to, is_guessed }, 1);
}

/* Lines that bend at the same spot of a room share the point. */
static guint
add_bend (const Drawing *self, WfPoint at)
{
  WF_ARRAY_FOREACH (const guint, point, self->bends) {
    if (wf_point_equal (*get_point (self, *point), at))
      return *point;
  }
  g_array_append_vals (self->bends, &(guint){ wf_plan_add_point (self->plan, at) }, 1);
  return WF_ARRAY_LAST (guint, self->bends);
}

/* Links @from to @to by the Douglas-Peucker algorithm, along the @n points of @line, which starts and ends at
 * those. */
static void
add_line (const Drawing *self, guint from, guint to, const WfPoint *line, guint n, double tolerance,
          gboolean is_guessed)
{
  guint farthest = n / 2;
  double stray = 0;

  for (guint i = 1; i + 1 < n; i++) {
    const double distance = wf_segment_distance (line[0], line[n - 1], line[i]);

    farthest = distance > stray ? i : farthest;
    stray = MAX (stray, distance);
  }
  if (n <= 2 || (stray <= tolerance && wf_centre_lines_is_clear (self->lines, line[0], line[n - 1]))) {
    add_link (self, from, to, is_guessed);
    return;
  }

  const guint bend = add_bend (self, line[farthest]);

  add_line (self, from, bend, line, farthest + 1, tolerance, is_guessed);
  add_line (self, bend, to, line + farthest, n - farthest, tolerance, FALSE);
}

static gboolean
holds_disc (const WfSpaces *spaces, guint32 space, WfPoint centre, double radius)
{
  for (int i = 0; i < 8; i++) {
    if (spaces->numbers[wf_plan_grid_find (
            spaces->grid, wf_point_add (centre, wf_point_rotate ((WfPoint){ radius, 0 }, 45 * i)))] != space)
      return FALSE;
  }
  return TRUE;
}

/* The nearest point to @at that lies @depth inside @space, or else @at itself. */
static WfPoint
find_floor_beside (const WfSpaces *spaces, guint32 space, WfPoint at, double depth)
{
  const int reach = (int) (spaces->door_width + depth) + 4;
  WfPoint best = at;
  double least = INFINITY;

  for (int y = -reach; y <= reach; y++) {
    for (int x = -reach; x <= reach; x++) {
      const WfPoint point = wf_point_add (at, (WfPoint){ x, y });

      if (x * x + y * y < least && spaces->numbers[wf_plan_grid_find (spaces->grid, point)] == space &&
          holds_disc (spaces, space, point, depth)) {
        least = x * x + y * y;
        best = point;
      }
    }
  }
  return best;
}

static void
list_doors (Drawing *self)
{
  WF_ARRAY_FOREACH (const WfDoorway, doorway, self->spaces->doorways) {
    Door doors[2];

    for (int side = 0; side < 2; side++) {
      const guint32 space = doorway->spaces[side];
      const WfPoint inside =
          doorway->is_guessed ? find_floor_beside (self->spaces, space, doorway->at, 0) : doorway->at;

      doors[side] = (Door){ doorway, doorway->spaces[!side], self->plan->points->len, inside,
                            wf_centre_lines_find_nearest (self->lines, space, inside) };
    }
    if (doors[0].vertex == WF_SKELETON_NO_VERTEX || doors[1].vertex == WF_SKELETON_NO_VERTEX)
      continue;
    wf_plan_add_point (self->plan, doorway->at);
    for (int side = 0; side < 2; side++)
      g_array_append_val (self->doors->pdata[doorway->spaces[side]], doors[side]);
    if (wf_spaces_get (self->spaces, doorway->spaces[0])->kind > WF_SPACE_ROOM &&
        wf_spaces_get (self->spaces, doorway->spaces[1])->kind > WF_SPACE_ROOM)
      wf_union_find_unite (self->corridors, doorway->spaces[0], doorway->spaces[1]);
  }
}

/* Of the two links at a guessed door, only one is marked: the room's, or else that of the later space. */
static gboolean
is_guessed_side (const Drawing *self, guint32 space, const Door *door)
{
  const gboolean is_room = wf_spaces_get (self->spaces, space)->kind == WF_SPACE_ROOM;

  return door->doorway->is_guessed &&
         (is_room != (wf_spaces_get (self->spaces, door->beyond)->kind == WF_SPACE_ROOM)
              ? is_room
              : space > door->beyond);
}

static gboolean
is_junction (const Drawing *self, guint32 vertex)
{
  return self->is_kept[vertex] ||
         (get_vertex (self, vertex)->degree != 2 && get_vertex (self, vertex)->degree != 0);
}

/* Follows the centre line from a junction to the next, and lists its points. */
static guint32
follow_line (const Drawing *self, guint32 start, guint slot, GArray *line, double *radius)
{
  guint32 before = start, vertex = get_vertex (self, start)->next[slot];

  *radius = get_vertex (self, start)->radius;
  g_array_append_vals (g_array_set_size (line, 0),
                       (WfPoint[]){ wf_vertex_get_point (get_vertex (self, start)) }, 1);
  for (;;) {
    const WfVertex *here = get_vertex (self, vertex);
    const guint32 next = here->next[here->next[0] == before];

    g_array_append_vals (line, (WfPoint[]){ wf_vertex_get_point (here) }, 1);
    *radius = MIN (*radius, here->radius);
    if (is_junction (self, vertex))
      return start < vertex || (start == vertex && get_vertex (self, start)->next[slot] < before)
                 ? vertex
                 : WF_SKELETON_NO_VERTEX;
    before = vertex;
    vertex = next;
  }
}

/* Doors that face each other, or stand by a fork, share one junction. */
static void
place_junctions (Drawing *self, guint32 space)
{
  g_autoptr (GArray) line = WF_ARRAY_NEW (WfPoint);
  const GArray *vertices = self->lines->vertices->pdata[space];
  double radius = 0;

  WF_ARRAY_FOREACH (const guint32, vertex, vertices) {
    if (is_junction (self, *vertex) && self->points[*vertex] == NO_POINT)
      self->points[*vertex] =
          wf_plan_add_point (self->plan, wf_vertex_get_point (get_vertex (self, *vertex)));
    for (guint slot = 0; is_junction (self, *vertex) && slot < get_vertex (self, *vertex)->degree; slot++) {
      const guint32 other = follow_line (self, *vertex, slot, line, &radius);

      if (other != WF_SKELETON_NO_VERTEX && self->points[other] == NO_POINT &&
          wf_point_distance (*get_point (self, self->points[*vertex]), WF_ARRAY_LAST (WfPoint, line)) <
              0.3 * MIN (radius, self->spaces->door_width) &&
          line->len < radius)
        self->points[other] = self->points[*vertex];
    }
  }
}

static void
draw_corridor (Drawing *self, guint32 space)
{
  const GArray *doors = self->doors->pdata[space];
  g_autoptr (GArray) line = WF_ARRAY_NEW (WfPoint);
  double radius = 0;

  WF_ARRAY_FOREACH (const Door, door, doors)
    self->is_kept[door->vertex] = TRUE;
  wf_centre_lines_prune (self->lines, space, self->is_kept);
  place_junctions (self, space);
  WF_ARRAY_FOREACH (const guint32, vertex, (GArray *) self->lines->vertices->pdata[space]) {
    for (guint slot = 0; is_junction (self, *vertex) && slot < get_vertex (self, *vertex)->degree; slot++) {
      const guint32 other = follow_line (self, *vertex, slot, line, &radius);

      if (other != WF_SKELETON_NO_VERTEX)
        add_line (self, self->points[*vertex], self->points[other], WF_ARRAY_DATA (WfPoint, line), line->len,
                  MAX_STRAY * radius, FALSE);
    }
  }
  WF_ARRAY_FOREACH (const Door, door, doors)
    add_link (self, door->point, self->points[door->vertex], is_guessed_side (self, space, door));
}

/* A breadth-first search of the room's centre lines, from its middle. */
static void
find_paths_to (Drawing *self, guint32 middle)
{
  g_autoptr (GArray) queue = g_array_append_val (WF_ARRAY_NEW (guint32), middle);

  self->previous[middle] = middle;
  for (guint i = 0; i < queue->len; i++) {
    const guint32 vertex = g_array_index (queue, guint32, i);

    for (guint slot = 0; slot < get_vertex (self, vertex)->degree; slot++) {
      const guint32 next = get_vertex (self, vertex)->next[slot];

      if (self->previous[next] == WF_SKELETON_NO_VERTEX) {
        self->previous[next] = vertex;
        g_array_append_val (queue, next);
      }
    }
  }
}

/* Whether an earlier door of the room leads to the same corridors, so that the room would be a short cut
 * between the two. */
static gboolean
is_second_door (const Drawing *self, const GArray *doors, const Door *door)
{
  for (const Door *other = WF_ARRAY_DATA (Door, doors); other < door && !self->spaces->has_through_rooms;
       other++) {
    if (wf_spaces_get (self->spaces, door->beyond)->kind > WF_SPACE_ROOM &&
        wf_union_find_find (self->corridors, other->beyond) ==
            wf_union_find_find (self->corridors, door->beyond))
      return TRUE;
  }
  return FALSE;
}

/* The points from @door along the room's centre lines, for as long as they near the middle, and then @end. */
static GArray *
list_line (const Drawing *self, const Door *door, WfPoint end)
{
  GArray *line = g_array_append_val (WF_ARRAY_NEW (WfPoint), door->inside);

  for (guint32 vertex = door->vertex; vertex != WF_SKELETON_NO_VERTEX && self->previous[vertex] != vertex;
       vertex = self->previous[vertex])
    g_array_append_vals (line, (WfPoint[]){ wf_vertex_get_point (get_vertex (self, vertex)) }, 1);
  return g_array_append_val (line, end);
}

/* Links the door to a new point just short of the middle, and returns that. */
static guint
add_dead_end (const Drawing *self, const Door *door, WfPoint middle)
{
  g_autoptr (GArray) line = list_line (self, door, middle);
  WfPoint *points = WF_ARRAY_DATA (WfPoint, line);
  guint n = 2;

  while (n < line->len && !wf_centre_lines_is_clear (self->lines, points[n - 2], middle))
    n++;
  points[n - 1] = wf_point_lerp (points[n - 2], middle, DEAD_END_SHARE);

  const guint end = wf_plan_add_point (self->plan, points[n - 1]);
  g_autoptr (GArray) own_bends = WF_ARRAY_NEW (guint);
  Drawing apart = *self;

  apart.bends = own_bends;
  add_line (&apart, door->point, end, points, n, INFINITY, door->doorway->is_guessed);
  return end;
}

/* The other door that is nearest, if it is in sight and going by the middle would be a detour. */
static const Door *
find_door_beside (const Drawing *self, const GArray *doors, const Door *door, WfPoint middle)
{
  const Door *nearest = NULL;
  double least = INFINITY;

  WF_ARRAY_FOREACH (const Door, other, doors) {
    const double distance = wf_point_distance (door->inside, other->inside);

    if (other->beyond != door->beyond && !other->doorway->is_guessed && distance < least &&
        (self->spaces->has_through_rooms ||
         wf_spaces_get (self->spaces, other->beyond)->kind > WF_SPACE_ROOM) &&
        wf_point_distance (door->inside, middle) + wf_point_distance (middle, other->inside) >
            MAX_DETOUR * distance) {
      least = distance;
      nearest = other;
    }
  }
  return nearest;
}

/* Links two doors of a room, directly or by way of the centre line beside each. FALSE if a wall is in the
 * way. */
static gboolean
link_doors (const Drawing *self, const Door *from, const Door *to)
{
  const WfPoint line[] = { from->inside, wf_vertex_get_point (get_vertex (self, from->vertex)),
                           wf_vertex_get_point (get_vertex (self, to->vertex)), to->inside };

  if (!wf_centre_lines_is_clear (self->lines, line[0], line[3]) &&
      !wf_centre_lines_is_clear (self->lines, line[1], line[2]))
    return FALSE;
  add_line (self, from->point, to->point, line, G_N_ELEMENTS (line), INFINITY, FALSE);
  return TRUE;
}

static void
draw_room (Drawing *self, guint32 space, guint32 middle, WfPlanRoom *room)
{
  const GArray *doors = self->doors->pdata[space];
  const guint centre = wf_plan_add_point (self->plan, room->middle);

  find_paths_to (self, middle);
  g_array_append_val (room->access, centre);
  g_array_append_val (self->bends, centre);
  WF_ARRAY_FOREACH (const Door, door, doors) {
    const gboolean leads_on =
        !door->doorway->is_guessed && (self->spaces->has_through_rooms ||
                                       wf_spaces_get (self->spaces, door->beyond)->kind == WF_SPACE_ROOM);
    const Door *beside = leads_on ? find_door_beside (self, doors, door, room->middle) : NULL;
    const gboolean is_mutual = beside != NULL && beside < door && self->spaces->has_through_rooms &&
                               find_door_beside (self, doors, beside, room->middle) == door;
    const gboolean is_linked = beside != NULL && !is_mutual && link_doors (self, door, beside);

    if (is_second_door (self, doors, door)) {
      g_array_append_vals (room->access, &(guint){ add_dead_end (self, door, room->middle) }, 1);
    } else if (!is_linked || !is_second_door (self, doors, beside)) {
      g_autoptr (GArray) line = list_line (self, door, room->middle);

      add_line (self, door->point, centre, WF_ARRAY_DATA (WfPoint, line), line->len, INFINITY,
                is_guessed_side (self, space, door));
    }
  }
}

static double
get_outline_tolerance (const WfSpaces *spaces)
{
  return MAX (OUTLINE_TOLERANCE * spaces->door_width, 1.6);
}

/* A doorway is on the border of a hall, so a short link leads in from it. */
static void
draw_hall (Drawing *self, guint32 space, WfPlanRoom *room)
{
  WF_ARRAY_FOREACH (const Door, door, (GArray *) self->doors->pdata[space]) {
    const guint inside =
        wf_plan_add_point (self->plan, find_floor_beside (self->spaces, space, door->inside,
                                                          2 * get_outline_tolerance (self->spaces)));

    add_link (self, door->point, inside, is_guessed_side (self, space, door));
    g_array_append_val (room->access, inside);
  }
}

static WfRing
as_ring (const GArray *corners)
{
  return (WfRing){ WF_ARRAY_DATA (WfPoint, corners), corners->len };
}

static gboolean
takes_ring (const GPtrArray *rings, const GArray *corners)
{
  g_autoptr (GArray) holes = WF_ARRAY_NEW (WfRing);

  if (rings->len == 0 || corners->len < 3)
    return corners->len >= 3 && wf_ring_is_simple (as_ring (corners));
  for (guint i = 1; i < rings->len; i++)
    g_array_append_vals (holes, (WfRing[]){ as_ring (rings->pdata[i]) }, 1);
  return wf_area_takes_ring (&(WfArea){ .outline = as_ring (rings->pdata[0]),
                                        .holes = { WF_ARRAY_DATA (WfRing, holes), holes->len } },
                             rings->len, as_ring (corners));
}

/* Empty if no simple polygon follows the border. A hall needs all its holes, or routes would cross those
 * walls. */
static GPtrArray *
make_rings (const WfSpaces *spaces, guint32 space, gboolean has_holes)
{
  g_autoptr (GPtrArray) contours = wf_spaces_trace (spaces, space);
  GPtrArray *rings = g_ptr_array_new_with_free_func ((GDestroyNotify) g_array_unref);

  for (guint i = 0; i < (has_holes ? contours->len : 1) && rings->len == i; i++) {
    /* Simplifying may make the two sides of a thin wall cross. */
    for (int attempt = 0; attempt < 4 && rings->len == i; attempt++) {
      g_autoptr (GArray) corners =
          wf_contour_simplify (contours->pdata[i], get_outline_tolerance (spaces) / (1 << attempt));

      if (takes_ring (rings, corners))
        g_ptr_array_add (rings, g_steal_pointer (&corners));
    }
  }
  if (has_holes && rings->len < contours->len)
    g_ptr_array_set_size (rings, 0);
  return rings;
}

/* A room with many doors is crossed like a corridor, unless that would make it a short cut. So is a gallery
 * with a wall standing free in it, to be passed on either side. */
static gboolean
is_thoroughfare (const Drawing *self, guint32 space)
{
  const GArray *doors = self->doors->pdata[space];

  WF_ARRAY_FOREACH (const Door, door, doors) {
    if (is_second_door (self, doors, door))
      return FALSE;
  }
  if (doors->len >= 2 && self->spaces->has_through_rooms) {
    g_autoptr (GPtrArray) borders = wf_spaces_trace (self->spaces, space);

    if (borders->len > 1)
      return TRUE;
  }
  return doors->len >= 3 &&
         wf_spaces_get (self->spaces, space)->radius < MAX_THOROUGHFARE_RADIUS * self->spaces->door_width;
}

static void
draw_space (Drawing *self, guint32 space)
{
  const WfSpaceKind kind = wf_spaces_get (self->spaces, space)->kind;
  const guint32 middle = wf_centre_lines_find_middle (self->lines, space);

  if (((GArray *) self->doors->pdata[space])->len == 0)
    return;

  g_autoptr (GPtrArray) rings =
      kind != WF_SPACE_CORRIDOR ? make_rings (self->spaces, space, kind == WF_SPACE_HALL) : NULL;

  if (kind == WF_SPACE_CORRIDOR || (kind == WF_SPACE_HALL && rings->len == 0)) {
    draw_corridor (self, space);
    return;
  }

  WfPlanRoom room = { g_steal_pointer (&rings), wf_vertex_get_point (get_vertex (self, middle)),
                      WF_ARRAY_NEW (guint), kind == WF_SPACE_HALL };

  if (room.is_hall) {
    draw_hall (self, space, &room);
  } else if (is_thoroughfare (self, space)) {
    self->is_kept[middle] = TRUE;
    draw_corridor (self, space);
    if (self->points[middle] == NO_POINT)
      self->points[middle] = wf_plan_add_point (self->plan, room.middle);
    g_array_append_val (room.access, self->points[middle]);
  } else {
    draw_room (self, space, middle, &room);
  }
  g_array_append_val (self->plan->rooms, room);
  wf_spaces_get (self->spaces, space)->room = self->plan->rooms->len;
}

gboolean
wf_plan_network_draw (const WfSpaces *spaces, WfPlan *plan, const WfProgress *progress)
{
  g_autoptr (WfCentreLines) lines = wf_centre_lines_new (spaces, progress);

  if (lines == NULL)
    return FALSE;

  const gsize n_vertices = lines->skeleton.vertices->len + 1;
  g_autoptr (GPtrArray) doors = g_ptr_array_new_with_free_func ((GDestroyNotify) g_array_unref);
  g_autofree guint *points = memset (g_new (guint, n_vertices), 0xff, n_vertices * sizeof (guint));
  g_autofree guint32 *previous = memset (g_new (guint32, n_vertices), 0xff, n_vertices * sizeof (guint32));
  g_autofree guint8 *is_kept = g_malloc0 (n_vertices);
  g_autofree guint32 *corridors = wf_union_find_new (spaces->spaces->len);
  g_autoptr (GByteArray) is_fixed = g_byte_array_new ();
  g_autoptr (GArray) bends = WF_ARRAY_NEW (guint);
  Drawing self = { spaces, plan, lines, doors, points, is_kept, previous, corridors, bends };

  while (doors->len < spaces->spaces->len)
    g_ptr_array_add (doors, WF_ARRAY_NEW (Door));
  list_doors (&self);
  for (guint32 space = 0; space < spaces->spaces->len; space++) {
    g_array_set_size (bends, 0);
    draw_space (&self, space);
    while (is_fixed->len < plan->points->len)
      g_byte_array_append (is_fixed, &(guint8){ wf_spaces_get (spaces, space)->kind != WF_SPACE_CORRIDOR },
                           1);
  }
  wf_corridors_straighten (plan, lines, is_fixed->data);
  return !wf_progress_cancelled (progress, NULL);
}
