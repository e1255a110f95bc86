#pragma once

#include "trace/auto/wf-components.h"
#include "trace/auto/wf-transect.h"
#include "trace/auto/wf-vertex-index.h"

/* A piece with less length, in its own widths, may be a roof. */
#define WF_MIN_ELONGATION 3

typedef struct {
  guint32 vertex;
  WfPoint at, heading;
  double radius;
  gboolean elongated;
} WfLooseEnd;

typedef struct {
  WfSkeleton *skeleton;
  double gap;
  double side_gap; /* Where an end meets the side of a line. */
  double bare_gap; /* Where nothing covers the ground. */
  gboolean gap_given;
  WfVertexIndex index;
  GArray *ends;    /* Of WfLooseEnd, in the order of their joints. */
  GArray *nearby;  /* Of guint32; scratch. */
  GArray *depths;  /* Of guint32, for each joint: 1 more than the links to it in the last flood, or 0. */
  GArray *flooded; /* Of guint32. */
} WfBridger;

/* The passes, from the surest to the least sure. */
void wf_bridger_join_ends (WfBridger *self);
void wf_bridger_join_sides (WfBridger *self);
void wf_bridger_join_occluded (WfBridger *self);
void wf_bridger_join_components (WfBridger *self);

/* Explores the lines from @start, for asking about bridges of up to @length. */
void wf_bridger_flood (WfBridger *self, guint32 start, double length);

/* Whether a bridge of @length from there to @target would be much shorter than the way round. */
gboolean wf_bridger_is_short_cut (const WfBridger *self, guint32 target, double length);

/* Builds from @end, where the last flood began, by way of @bend to @target, or to the first line on the way.
 */
void wf_bridger_build (WfBridger *self, const WfLooseEnd *end, WfPoint bend, guint32 target);

static inline WfPoint
wf_bridger_get_point (const WfBridger *self, guint32 vertex)
{
  return wf_vertex_get_point (wf_skeleton_get (self->skeleton, vertex));
}

static inline gboolean
wf_bridger_is_loose (const WfBridger *self, const WfLooseEnd *end)
{
  return wf_skeleton_get (self->skeleton, end->vertex)->degree == 1;
}

static inline gboolean
wf_component_is_elongated (const WfComponent *component)
{
  return component->length >= WF_MIN_ELONGATION * wf_component_get_width (component);
}

static inline double
wf_loose_end_get_turn (const WfLooseEnd *end, WfPoint towards)
{
  const WfPoint offset = wf_point_subtract (towards, end->at);

  return fabs (atan2 (wf_point_cross (end->heading, offset), wf_point_dot (end->heading, offset)));
}
