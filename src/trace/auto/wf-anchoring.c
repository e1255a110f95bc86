#include "trace/auto/wf-anchoring.h"

#include "trace/auto/wf-vertex-index.h"
#include "trace/pixels/wf-stroke.h"

/* In path widths: how near a mark its line is, and the shortest part of a stroke that is added. */
#define ANCHOR_REACH 0.75
#define STROKE_REACH 1.0
#define MIN_ADDED_LENGTH 0.5

static void
index_from (WfVertexIndex *index, guint32 first)
{
  for (guint32 i = first; i < index->skeleton->vertices->len; i++) {
    if (wf_skeleton_get (index->skeleton, i)->degree > 0)
      wf_vertex_index_add (index, i);
  }
}

/* The nearest vertex within @reach that can take another link, or WF_SKELETON_NO_VERTEX. */
static guint32
find_nearest (const WfVertexIndex *index, WfPoint at, double reach)
{
  g_autoptr (GArray) nearby = WF_ARRAY_NEW (guint32);
  guint32 nearest = WF_SKELETON_NO_VERTEX;

  wf_vertex_index_find (index, at, reach, nearby);
  WF_ARRAY_FOREACH (const guint32, vertex, nearby) {
    const double distance = wf_point_distance (at, wf_skeleton_get_point (index->skeleton, *vertex));

    if (distance <= reach && wf_skeleton_get (index->skeleton, *vertex)->degree < WF_VERTEX_MAX_DEGREE - 1) {
      reach = distance;
      nearest = *vertex;
    }
  }
  return nearest;
}

void
wf_anchoring_mark (WfSkeleton *skeleton)
{
  const WfWalkable *walkable = skeleton->walkable;
  g_auto (WfVertexIndex) index = { 0 };

  if (walkable->anchors == NULL)
    return;
  wf_vertex_index_init (&index, skeleton);
  index_from (&index, 0);
  WF_ARRAY_FOREACH (const WfPoint, anchor, walkable->anchors) {
    const guint32 vertex = find_nearest (&index, wf_point_scale (*anchor, 1 / walkable->cell_size),
                                         ANCHOR_REACH * skeleton->path_width + 2);

    if (vertex != WF_SKELETON_NO_VERTEX)
      wf_skeleton_get (skeleton, vertex)->is_anchored = TRUE;
  }
}

/* @from and @to are the vertices before and after @line. Either may be WF_SKELETON_NO_VERTEX. */
static void
add_part (WfSkeleton *skeleton, GArray *line, guint32 from, guint32 to)
{
  const guint32 first = skeleton->vertices->len;

  if (wf_polyline_measure (WF_ARRAY_DATA (WfPoint, line), line->len) <=
      MIN_ADDED_LENGTH * skeleton->path_width)
    return;
  if (from != WF_SKELETON_NO_VERTEX)
    g_array_prepend_vals (line, (WfPoint[]){ wf_skeleton_get_point (skeleton, from) }, 1);
  else
    from = wf_skeleton_add (skeleton, g_array_index (line, WfPoint, 0), skeleton->path_width / 2);
  if (to != WF_SKELETON_NO_VERTEX)
    g_array_append_vals (line, (WfPoint[]){ wf_skeleton_get_point (skeleton, to) }, 1);
  wf_skeleton_add_line (skeleton, from, to, WF_ARRAY_DATA (WfPoint, line), line->len);
  for (guint32 i = first; i < skeleton->vertices->len; i++)
    wf_skeleton_get (skeleton, i)->is_anchored = TRUE;
}

static void
add_stroke (WfSkeleton *skeleton, const WfVertexIndex *index, const GArray *stroke)
{
  const WfWalkable *walkable = skeleton->walkable;
  g_autoptr (GArray) line = WF_ARRAY_NEW (WfPoint);
  guint32 from = WF_SKELETON_NO_VERTEX;

  for (guint i = 0; i <= stroke->len; i++) {
    const WfPoint in_picture = g_array_index (stroke, WfStrokeSection, MIN (i, stroke->len - 1)).at;
    const WfPoint at = wf_point_scale (in_picture, 1 / walkable->cell_size);
    const gboolean is_allowed =
        i < stroke->len && wf_box_contains ((WfBox){ 1, 1, walkable->width - 1, walkable->height - 1 }, at) &&
        walkable->cells[wf_walkable_find (walkable, in_picture)] != WF_CELL_FORBIDDEN;
    const guint32 near = is_allowed ? find_nearest (index, at, STROKE_REACH * skeleton->path_width + 2)
                                    : WF_SKELETON_NO_VERTEX;

    if (is_allowed && near == WF_SKELETON_NO_VERTEX) {
      g_array_append_val (line, at);
      continue;
    }
    add_part (skeleton, line, from, near);
    g_array_set_size (line, 0);
    from = near;
  }
}

void
wf_anchoring_add_strokes (WfSkeleton *skeleton)
{
  const GPtrArray *strokes = skeleton->walkable->strokes;
  g_auto (WfVertexIndex) index = { 0 };
  guint32 n_indexed = 0;

  wf_vertex_index_init (&index, skeleton);
  for (guint i = 0; strokes != NULL && i < strokes->len; i++) {
    index_from (&index, n_indexed);
    n_indexed = skeleton->vertices->len;
    add_stroke (skeleton, &index, strokes->pdata[i]);
  }
}
