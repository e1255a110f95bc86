#pragma once

#include "base/wf-array.h"
#include "trace/pixels/wf-walkable.h"

/* The centre lines of the paths, as joints about a cell apart. Positions and lengths are in cells. */

#define WF_SKELETON_NO_VERTEX G_MAXUINT32
#define WF_VERTEX_MAX_DEGREE 4

typedef struct {
  float x, y;
  float radius; /* Half the path's width here. */
  guint32 next[WF_VERTEX_MAX_DEGREE];
  guint8 degree; /* 0 once it has been removed. */
  guint8 on_bridge;
} WfVertex;

typedef struct {
  const WfWalkable *walkable;
  const WfProgress *progress;
  double path_width;
  GArray *vertices;
} WfSkeleton;

/* @lines is a thinned mask. */
void wf_skeleton_init (WfSkeleton *self, const WfWalkable *walkable, const guint8 *lines,
                       const guint16 *clearance, const WfProgress *progress);
void wf_skeleton_clear (WfSkeleton *self);

guint32 wf_skeleton_add (WfSkeleton *self, WfPoint at, double radius);

/* Both must have room for another link. */
void wf_skeleton_link (WfSkeleton *self, guint32 a, guint32 b);
void wf_skeleton_remove (WfSkeleton *self, guint32 vertex);

/* Fills @chain, of guint32, with the joints from @start by its link number @way, up to the next junction or
 * end, or round to @start again. Returns its length. */
double wf_skeleton_list_chain (const WfSkeleton *self, guint32 start, guint slot, GArray *chain);

/* Of the first @n_joints of a chain. */
double wf_skeleton_get_median_radius (const WfSkeleton *self, const GArray *chain, guint n_vertices);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (WfSkeleton, wf_skeleton_clear)

static inline WfVertex *
wf_skeleton_get (const WfSkeleton *self, guint32 vertex)
{
  return &g_array_index (self->vertices, WfVertex, vertex);
}

static inline WfVertex *
wf_skeleton_get_along (const WfSkeleton *self, const GArray *chain, guint index)
{
  return wf_skeleton_get (self, g_array_index (chain, guint32, index));
}

/* Work that is cancelled stops short, and leaves a skeleton that is sound but unfinished. */
static inline gboolean
wf_skeleton_is_cancelled (const WfSkeleton *self)
{
  return wf_progress_cancelled (self->progress, NULL);
}

static inline WfPoint
wf_vertex_get_point (const WfVertex *self)
{
  return (WfPoint){ self->x, self->y };
}
