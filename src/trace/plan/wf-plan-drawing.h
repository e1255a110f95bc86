#pragma once

/* The network of a plan while it is being drawn, and adding lines to it. */

#include "trace/plan/wf-centre-lines.h"
#include "trace/plan/wf-plan.h"

/* One side of a doorway. */
typedef struct {
  const WfDoorway *doorway;
  guint32 beyond; /* The space on the other side. */
  guint point;    /* The doorway's. */
  WfPoint inside; /* The same, or for a guessed doorway the floor beside it. */
  guint32 vertex; /* Where it meets the centre lines. */
} WfDoor;

typedef struct {
  const WfSpaces *spaces;
  WfPlan *plan;
  WfCentreLines *lines;
  GPtrArray *doors;   /* For each space, a GArray of WfDoor. */
  guint *points;      /* By vertex: its point in the plan, or G_MAXUINT. */
  guint8 *is_kept;    /* By vertex: a door's link ends there. */
  guint32 *previous;  /* By vertex: the next one towards the middle of its room. */
  guint32 *corridors; /* A union-find over the spaces: the corridors and halls that open into each other. */
  GArray *bends;      /* Of guint: the points that the lines of this space may share. */
} WfPlanDrawing;

static inline WfVertex *
wf_plan_drawing_get_vertex (const WfPlanDrawing *self, guint32 vertex)
{
  return wf_skeleton_get (&self->lines->skeleton, vertex);
}

static inline WfPoint *
wf_plan_drawing_get_point (const WfPlanDrawing *self, guint point)
{
  return &g_array_index (self->plan->points, WfPoint, point);
}

void wf_plan_drawing_add_link (const WfPlanDrawing *self, guint from, guint to, gboolean is_guessed);

/* Links @from to @to by the Douglas-Peucker algorithm, along the @n points of @line, which starts and ends at
 * those. */
void wf_plan_drawing_add_line (const WfPlanDrawing *self, guint from, guint to, const WfPoint *line, guint n,
                               double tolerance, gboolean is_guessed);

/* Of the two links at a guessed door, only one is marked: the room's, or else that of the later space. */
gboolean wf_plan_drawing_is_guessed_side (const WfPlanDrawing *self, guint32 space, const WfDoor *door);
