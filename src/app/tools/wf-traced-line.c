#include "app/tools/wf-traced-line.h"

#include "base/wf-array.h"

typedef struct {
  WfId node;
  guint state; /* The document's state after it. */
  gboolean made_step;
} Click;

static const Click *
get_last (const WfTracedLine *self)
{
  return &g_array_index (self->clicks, Click, self->n_live - 1);
}

const WfNode *
wf_traced_line_get_anchor (const WfTracedLine *self, const WfEditor *editor)
{
  const WfNode *node =
      self->n_live > 0 ? wf_venue_get_node (wf_editor_get_venue (editor), get_last (self)->node) : NULL;

  return node != NULL && node->floor == wf_editor_get_floor_id (editor) ? node : NULL;
}

void
wf_traced_line_commit (WfTracedLine *self, WfEditor *editor, WfId node)
{
  const gboolean made_step = wf_editor_commit (editor);
  const Click click = { node, wf_document_get_state (wf_editor_get_document (editor)), made_step };

  if (wf_traced_line_get_anchor (self, editor) == NULL)
    self->n_live = 0;
  if (self->clicks == NULL)
    self->clicks = WF_ARRAY_NEW (Click);
  g_array_set_size (self->clicks, self->n_live++);
  g_array_append_val (self->clicks, click);
}

void
wf_traced_line_take_back (WfTracedLine *self, WfEditor *editor)
{
  if (get_last (self)->made_step &&
      get_last (self)->state == wf_document_get_state (wf_editor_get_document (editor)))
    wf_editor_undo (editor);
  else
    g_array_set_size (self->clicks, --self->n_live);
}

void
wf_traced_line_follow_history (WfTracedLine *self, WfEditor *editor)
{
  const guint state = wf_document_get_state (wf_editor_get_document (editor));

  while (self->n_live > 0 && get_last (self)->state > state)
    self->n_live--;
  while (self->clicks != NULL && self->n_live < self->clicks->len &&
         g_array_index (self->clicks, Click, self->n_live).state == state)
    self->n_live++;
}

void
wf_traced_line_draw_anchor (const WfTracedLine *self, const WfEditor *editor, cairo_t *cr,
                            const WfScene *scene)
{
  const WfNode *anchor = wf_traced_line_get_anchor (self, editor);

  if (anchor != NULL && wf_scene_shows (scene, wf_scene_locate_node (scene, anchor->id), 10))
    wf_marks_node (scene->marks, cr, wf_scene_locate_node (scene, anchor->id), 7, WF_COLOUR_HINT);
}

void
wf_traced_line_clear (WfTracedLine *self)
{
  g_clear_pointer (&self->clicks, g_array_unref);
  self->n_live = 0;
}
