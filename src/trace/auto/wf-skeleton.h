#pragma once

/* The skeleton: the centre lines of the paths as a graph, with a vertex about every cell. Pruning and
 * bridging edit it in place. Positions and lengths are in cells.
 *
 * In: a thinned mask and its distance transform.
 * Out: a vertex for each cell of the mask, linked to its neighbours.
 *
 * A loose end is a vertex with one link, and a fork is one with three or more. A chain is a run of vertices
 * from one end or fork to the next. */

#include "base/wf-array.h"
#include "trace/pixels/wf-walkable.h"

#define WF_SKELETON_NO_VERTEX G_MAXUINT32
#define WF_VERTEX_MAX_DEGREE 4

typedef struct {
  float x, y;
  float radius;                       /* Half the path's width here. */
  guint32 next[WF_VERTEX_MAX_DEGREE]; /* The linked vertices. An index into this array is a slot. */
  guint8 degree;                      /* 0 once it has been removed. */
  guint8 on_bridge;                   /* Bridging added it, so the picture may show no path here. */
  guint8 is_anchored;                 /* The user has marked its path here, or a place needs it. */
} WfVertex;

typedef struct {
  const WfWalkable *walkable;
  const WfProgress *progress;
  double path_width;
  GArray *vertices; /* Of WfVertex. A removed vertex keeps its index. */
} WfSkeleton;

/* @lines is the thinned mask, and @clearance the distance transform from before it was thinned. @walkable and
 * @progress must outlive the skeleton. */
void wf_skeleton_init (WfSkeleton *self, const WfWalkable *walkable, const guint8 *lines,
                       const guint16 *clearance, const WfProgress *progress);
void wf_skeleton_clear (WfSkeleton *self);

guint32 wf_skeleton_add (WfSkeleton *self, WfPoint at, double radius);

/* Both vertices must have a free slot. */
void wf_skeleton_link (WfSkeleton *self, guint32 a, guint32 b);
void wf_skeleton_remove (WfSkeleton *self, guint32 vertex);

/* Fills @chain, of guint32, with the vertices from @start, through its link in @slot, up to the next fork or
 * end, or round to @start again. Returns the chain's length. */
double wf_skeleton_list_chain (const WfSkeleton *self, guint32 start, guint slot, GArray *chain);

/* Returns the median radius of the first @n_vertices of @chain. A long chain is sampled. */
double wf_skeleton_get_median_radius (const WfSkeleton *self, const GArray *chain, guint n_vertices);

/* Returns the median width of all its lines. */
double wf_skeleton_measure_width (const WfSkeleton *self);

/* Links @from to @to by new vertices along the @n points of @line, which starts and ends at those. @to may be
 * WF_SKELETON_NO_VERTEX. Returns the last vertex. */
guint32 wf_skeleton_add_line (WfSkeleton *self, guint32 from, guint32 to, const WfPoint *line, guint n);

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

/* Once this is TRUE, each stage stops early and leaves a skeleton that is valid but unfinished. */
static inline gboolean
wf_skeleton_is_cancelled (const WfSkeleton *self)
{
  return wf_progress_cancelled (self->progress, NULL);
}

static inline double
wf_skeleton_get_side (const WfSkeleton *self)
{
  return MAX (self->walkable->width, self->walkable->height);
}

/* Whether the picture shows a path at @vertex. */
static inline gboolean
wf_skeleton_is_seen (const WfSkeleton *self, const WfVertex *vertex)
{
  return !vertex->on_bridge ||
         self->walkable->cells[(gsize) vertex->y * self->walkable->width + (gsize) vertex->x] ==
             WF_CELL_WALKABLE;
}

static inline WfPoint
wf_vertex_get_point (const WfVertex *self)
{
  return (WfPoint){ self->x, self->y };
}

static inline WfPoint
wf_skeleton_get_point (const WfSkeleton *self, guint32 vertex)
{
  return wf_vertex_get_point (wf_skeleton_get (self, vertex));
}
