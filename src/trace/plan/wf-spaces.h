#pragma once

/* Divides the inside of a building into spaces, and finds the doorways between them.
 *
 * In: the grid of walls, floor and outside.
 * Out: the space of each cell, and a graph of spaces and doors. */

#include "base/wf-progress.h"
#include "trace/plan/wf-plan-grid.h"

typedef enum {
  WF_SPACE_NONE, /* Too small to walk in, or outside after all. It has no cells. */
  WF_SPACE_ROOM,
  WF_SPACE_CORRIDOR,
  WF_SPACE_HALL,
} WfSpaceKind;

typedef struct {
  WfSpaceKind kind;
  double area;
  double radius; /* Of the largest disc in it. */
  WfBox box;
  WfPoint centroid;
  guint room; /* Its index among the plan's rooms, plus one; or 0. */
  guint n_doors;
  guint n_neighbours; /* The spaces that it shares a wall or a door with. */
} WfSpace;

typedef struct {
  guint32 spaces[2];
  WfPoint at;
  double width;
  gboolean is_guessed; /* The plan draws a wall here. */
} WfDoorway;

typedef struct {
  const WfPlanGrid *grid;
  guint16 *clearance; /* By cell: its distance transform, with all doors open. */
  guint32 *numbers;   /* By cell: the index of its space, or 0. */
  GArray *spaces;     /* Of WfSpace. The first is not used. */
  GArray *doorways;   /* Of WfDoorway. */
  double door_width;
  gboolean has_through_rooms; /* Most rooms lead on to others, as in a museum. */
} WfSpaces;

/* A first division, which has a space for every gap in the ink, however small. It gives the width of a door.
 * Returns NULL if it is cancelled. */
WfSpaces *wf_spaces_new (WfPlanGrid *grid, const WfProgress *progress);

/* Divides the grid again, which may have changed, into spaces that can be walked in. Each is a room so far.
 * It fills the grid's cracks, and moves recesses in its facade to the outside. FALSE if it is cancelled. */
gboolean wf_spaces_finish (WfSpaces *self, const WfProgress *progress);

gboolean wf_spaces_have_doorway (const WfSpaces *self, guint32 a, guint32 b);
void wf_spaces_free (WfSpaces *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (WfSpaces, wf_spaces_free)

static inline WfSpace *
wf_spaces_get (const WfSpaces *self, guint32 number)
{
  return &g_array_index (self->spaces, WfSpace, number);
}

/* Measures the spaces and finds their doorways again, after `numbers` has changed. Each becomes a room. */
void wf_spaces_update (WfSpaces *self, guint n_spaces);

/* The borders of a space, as GArrays of WfPoint: its outline, and then any holes. */
GPtrArray *wf_spaces_trace (const WfSpaces *self, guint32 number);

/* The space of the nearest floor within @reach of @at, or 0. */
guint32 wf_spaces_find_near (const WfSpaces *self, WfPoint at, double reach);
