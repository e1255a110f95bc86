#include "trace/plan/wf-plan-network.h"

#include "base/wf-union-find.h"
#include "trace/plan/wf-corridors.h"
#include "trace/plan/wf-room-links.h"
#include "trace/plan/wf-space-outline.h"

#define NO_POINT G_MAXUINT

/* How far a corridor's line may stray from its medial axis, in radii. */
#define MAX_STRAY 0.6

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
list_doors (WfPlanDrawing *self)
{
  WF_ARRAY_FOREACH (const WfDoorway, doorway, self->spaces->doorways) {
    WfDoor doors[2];

    for (int side = 0; side < 2; side++) {
      const guint32 space = doorway->spaces[side];
      const WfPoint inside =
          doorway->is_guessed ? find_floor_beside (self->spaces, space, doorway->at, 0) : doorway->at;

      doors[side] = (WfDoor){ doorway, doorway->spaces[!side], self->plan->points->len, inside,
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

static gboolean
is_junction (const WfPlanDrawing *self, guint32 vertex)
{
  return self->is_kept[vertex] || (wf_plan_drawing_get_vertex (self, vertex)->degree != 2 &&
                                   wf_plan_drawing_get_vertex (self, vertex)->degree != 0);
}

/* Follows the centre line from a junction to the next, and lists its points. */
static guint32
follow_line (const WfPlanDrawing *self, guint32 start, guint slot, GArray *line, double *radius)
{
  guint32 before = start, vertex = wf_plan_drawing_get_vertex (self, start)->next[slot];

  *radius = wf_plan_drawing_get_vertex (self, start)->radius;
  g_array_append_vals (g_array_set_size (line, 0),
                       (WfPoint[]){ wf_vertex_get_point (wf_plan_drawing_get_vertex (self, start)) }, 1);
  for (;;) {
    const WfVertex *here = wf_plan_drawing_get_vertex (self, vertex);
    const guint32 next = here->next[here->next[0] == before];

    g_array_append_vals (line, (WfPoint[]){ wf_vertex_get_point (here) }, 1);
    *radius = MIN (*radius, here->radius);
    if (is_junction (self, vertex))
      return start < vertex ||
                     (start == vertex && wf_plan_drawing_get_vertex (self, start)->next[slot] < before)
                 ? vertex
                 : WF_SKELETON_NO_VERTEX;
    before = vertex;
    vertex = next;
  }
}

/* Doors that face each other, or stand by a fork, share one junction. */
static void
place_junctions (WfPlanDrawing *self, guint32 space)
{
  g_autoptr (GArray) line = WF_ARRAY_NEW (WfPoint);
  const GArray *vertices = self->lines->vertices->pdata[space];
  double radius = 0;

  WF_ARRAY_FOREACH (const guint32, vertex, vertices) {
    if (is_junction (self, *vertex) && self->points[*vertex] == NO_POINT)
      self->points[*vertex] =
          wf_plan_add_point (self->plan, wf_vertex_get_point (wf_plan_drawing_get_vertex (self, *vertex)));
    for (guint slot = 0;
         is_junction (self, *vertex) && slot < wf_plan_drawing_get_vertex (self, *vertex)->degree; slot++) {
      const guint32 other = follow_line (self, *vertex, slot, line, &radius);

      if (other != WF_SKELETON_NO_VERTEX && self->points[other] == NO_POINT &&
          wf_point_distance (*wf_plan_drawing_get_point (self, self->points[*vertex]),
                             WF_ARRAY_LAST (WfPoint, line)) < 0.3 * MIN (radius, self->spaces->door_width) &&
          line->len < radius)
        self->points[other] = self->points[*vertex];
    }
  }
}

static void
draw_corridor (WfPlanDrawing *self, guint32 space)
{
  const GArray *doors = self->doors->pdata[space];
  g_autoptr (GArray) line = WF_ARRAY_NEW (WfPoint);
  double radius = 0;

  WF_ARRAY_FOREACH (const WfDoor, door, doors)
    self->is_kept[door->vertex] = TRUE;
  wf_centre_lines_prune (self->lines, space, self->is_kept);
  place_junctions (self, space);
  WF_ARRAY_FOREACH (const guint32, vertex, (GArray *) self->lines->vertices->pdata[space]) {
    for (guint slot = 0;
         is_junction (self, *vertex) && slot < wf_plan_drawing_get_vertex (self, *vertex)->degree; slot++) {
      const guint32 other = follow_line (self, *vertex, slot, line, &radius);

      if (other != WF_SKELETON_NO_VERTEX)
        wf_plan_drawing_add_line (self, self->points[*vertex], self->points[other],
                                  WF_ARRAY_DATA (WfPoint, line), line->len, MAX_STRAY * radius, FALSE);
    }
  }
  WF_ARRAY_FOREACH (const WfDoor, door, doors)
    wf_plan_drawing_add_link (self, door->point, self->points[door->vertex],
                              wf_plan_drawing_is_guessed_side (self, space, door));
}

/* A doorway is on the border of a hall, so a short link leads in from it. */
static void
draw_hall (WfPlanDrawing *self, guint32 space, WfPlanRoom *room)
{
  WF_ARRAY_FOREACH (const WfDoor, door, (GArray *) self->doors->pdata[space]) {
    const guint inside =
        wf_plan_add_point (self->plan, find_floor_beside (self->spaces, space, door->inside,
                                                          2 * wf_space_outline_get_tolerance (self->spaces)));

    wf_plan_drawing_add_link (self, door->point, inside, wf_plan_drawing_is_guessed_side (self, space, door));
    g_array_append_val (room->access, inside);
  }
}

static void
draw_space (WfPlanDrawing *self, guint32 space)
{
  const WfSpaceKind kind = wf_spaces_get (self->spaces, space)->kind;
  const guint32 middle = wf_centre_lines_find_middle (self->lines, space);

  if (((GArray *) self->doors->pdata[space])->len == 0)
    return;

  g_autoptr (GPtrArray) rings =
      kind != WF_SPACE_CORRIDOR ? wf_space_outline_new (self->spaces, space, kind == WF_SPACE_HALL) : NULL;

  if (kind == WF_SPACE_CORRIDOR || (kind == WF_SPACE_HALL && rings->len == 0)) {
    draw_corridor (self, space);
    return;
  }

  WfPlanRoom room = { g_steal_pointer (&rings),
                      wf_vertex_get_point (wf_plan_drawing_get_vertex (self, middle)), WF_ARRAY_NEW (guint),
                      kind == WF_SPACE_HALL };

  if (room.is_hall) {
    draw_hall (self, space, &room);
  } else if (wf_room_is_thoroughfare (self, space)) {
    self->is_kept[middle] = TRUE;
    draw_corridor (self, space);
    if (self->points[middle] == NO_POINT)
      self->points[middle] = wf_plan_add_point (self->plan, room.middle);
    g_array_append_val (room.access, self->points[middle]);
  } else {
    wf_room_links_draw (self, space, middle, &room);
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
  WfPlanDrawing self = { spaces, plan, lines, doors, points, is_kept, previous, corridors, bends };

  while (doors->len < spaces->spaces->len)
    g_ptr_array_add (doors, WF_ARRAY_NEW (WfDoor));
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
