#pragma once

/* What the passes of bridging share. Lengths are in cells, and angles in radians. */

#include "trace/auto/wf-components.h"
#include "trace/auto/wf-skeleton-search.h"
#include "trace/auto/wf-transect.h"
#include "trace/auto/wf-vertex-index.h"

/* A component is elongated if it is at least this many times as long as it is wide. A shorter one may be a
 * roof in the paths' colour, so it is bridged with more caution. */
#define WF_MIN_ELONGATION 3

typedef struct {
  guint32 vertex;
  WfPoint at, heading; /* The heading is a unit vector that points out of the line. */
  double radius;
  gboolean elongated; /* The end belongs to an elongated component. */
} WfLooseEnd;

typedef struct {
  WfSkeleton *skeleton;
  double gap;         /* The longest blocked length that a bridge may cross. */
  double side_gap;    /* The same, for a bridge from an end to the side of a line. */
  double bare_gap;    /* The most background to cross where nothing seems to hide a path. */
  double gap_share;   /* What clutter has left of the automatic gap. */
  gboolean gap_given; /* The user chose the gap, and all three limits equal it. */
  WfVertexIndex index;
  GArray *ends;   /* Of WfLooseEnd, in the order of their vertices. */
  GArray *nearby; /* Of guint32. Scratch space for queries of the index. */
  WfSkeletonSearch flood;
} WfBridger;

/* The passes, in the order that they run, from the most certain to the least. They join two ends that face
 * each other; an end to the side of a line; an end or a corner to a line, round a hidden bend; and an end to
 * another component that is further off. */
void wf_bridger_join_ends (WfBridger *self);
void wf_bridger_join_sides (WfBridger *self);
void wf_bridger_join_occluded (WfBridger *self);
void wf_bridger_join_components (WfBridger *self);

/* Searches the skeleton breadth first from @start, far enough to judge bridges of up to @length. */
void wf_bridger_flood (WfBridger *self, guint32 start, double length);

/* Whether a bridge of @length, from the start of the last flood to @target, would be much shorter than going
 * along the skeleton. */
gboolean wf_bridger_is_short_cut (const WfBridger *self, guint32 target, double length);

/* Adds a bridge from @end through @bend to @target. It stops early at any other line that it touches. The
 * last flood must have started at @end. */
void wf_bridger_build (WfBridger *self, const WfLooseEnd *end, WfPoint bend, guint32 target);

static inline WfPoint
wf_bridger_get_point (const WfBridger *self, guint32 vertex)
{
  return wf_skeleton_get_point (self->skeleton, vertex);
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

/* Returns the angle between the end's heading and the direction to @towards. */
static inline double
wf_loose_end_get_turn (const WfLooseEnd *end, WfPoint towards)
{
  const WfPoint offset = wf_point_subtract (towards, end->at);

  return fabs (atan2 (wf_point_cross (end->heading, offset), wf_point_dot (end->heading, offset)));
}
