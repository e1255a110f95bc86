/* Makes up positions for the nodes of a graph that has none, by breadth-first layers. */

#include <glib/gi18n-lib.h>

#include "base/wf-array.h"
#include "formats/graph/wf-graph-builder.h"
#include "venue/edit/wf-edit.h"

#define SPACING 100.0

/* Each connected piece is drawn in columns, by the number of links from its first node. */
typedef struct {
  WfGraphBuilder *builder;
  guint *first_end, *next_end; /* Link i has the ends 2i + 1 and 2i + 2; 0 is none. */
  gboolean *is_queued;
  WfId *queue;
  guint n_queued;
} Layout;

static WfId
get_node_at (const Layout *self, guint end)
{
  const WfLink *link = &g_array_index (self->builder->links, WfPendingLink, (end - 1) / 2).link;

  return end % 2 == 1 ? link->from : link->to;
}

static void
enqueue (Layout *self, WfId node)
{
  if (!self->is_queued[node] && !wf_graph_builder_get_node (self->builder, node)->is_positioned) {
    self->is_queued[node] = TRUE;
    self->queue[self->n_queued++] = node;
  }
}

/* Returns the piece's height. */
static double
lay_out_piece (Layout *self, WfId root, WfPoint corner)
{
  const guint first = self->n_queued;
  guint tallest = 0;
  guint n_columns = 0;

  enqueue (self, root);
  for (guint start = first; start < self->n_queued; n_columns++) {
    const guint stop = self->n_queued;

    for (guint i = start; i < stop; i++) {
      wf_graph_builder_get_node (self->builder, self->queue[i])->node.at =
          (WfPoint){ n_columns, (i - start) - (stop - start - 1) / 2.0 };
      for (guint end = self->first_end[self->queue[i]]; end != 0; end = self->next_end[end])
        enqueue (self, get_node_at (self, end % 2 == 1 ? end + 1 : end - 1));
    }
    tallest = MAX (tallest, stop - start);
    start = stop;
  }
  for (guint i = first; i < self->n_queued; i++) {
    WfPoint *at = &wf_graph_builder_get_node (self->builder, self->queue[i])->node.at;

    /* Each column is curved, so that a link between two of its nodes does not run over the nodes between
     * them. */
    at->x -= 2 * (at->y / tallest) * (at->y / tallest);
    at->x *= MAX (1, (double) tallest / n_columns);
    at->y += (tallest - 1) / 2.0;
    *at = wf_edit_position (wf_point_add (corner, wf_point_scale (*at, SPACING)));
  }
  return tallest * SPACING;
}

/* Below whatever has a position. */
static WfPoint
find_free_corner (const WfGraphBuilder *self)
{
  WfPoint corner = { INFINITY, -INFINITY };

  WF_ARRAY_FOREACH (const WfPendingNode, pending, self->nodes) {
    if (pending->is_positioned)
      corner = (WfPoint){ MIN (corner.x, pending->node.at.x), MAX (corner.y, pending->node.at.y + SPACING) };
  }
  return isfinite (corner.x) ? corner : (WfPoint){ 0, 0 };
}

void
wf_graph_builder_lay_out (WfGraphBuilder *self)
{
  const guint n_ends = 2 * self->links->len;
  g_autofree guint *first_end = g_new0 (guint, self->nodes->len + 1);
  g_autofree guint *next_end = g_new0 (guint, n_ends + 1);
  g_autofree gboolean *is_queued = g_new0 (gboolean, self->nodes->len + 1);
  g_autofree WfId *queue = g_new0 (WfId, self->nodes->len + 1);
  Layout layout = { self, first_end, next_end, is_queued, queue };
  WfPoint corner = find_free_corner (self);

  for (guint end = n_ends; end > 0; end--) {
    next_end[end] = first_end[get_node_at (&layout, end)];
    first_end[get_node_at (&layout, end)] = end;
  }
  for (guint i = 0; i < self->nodes->len; i++)
    corner.y += lay_out_piece (&layout, (WfId) i, corner);
  if (layout.n_queued > 0)
    wf_import_note (self->source->import,
                    ngettext ("%u node has no position and was laid out; its links keep their lengths.",
                              "%u nodes have no position and were laid out; their links keep their lengths.",
                              layout.n_queued),
                    layout.n_queued);
}
