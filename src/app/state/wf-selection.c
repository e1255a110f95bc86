#include "app/state/wf-selection.h"

#include "base/wf-array.h"
#include "venue/edit/wf-connector.h"
#include "venue/model/wf-query.h"

void
wf_selection_toggle (WfEditor *editor, WfRef item)
{
  if (!wf_item_set_remove (editor->selection, item.type, item.id))
    wf_item_set_add (editor->selection, item.type, item.id);
  wf_editor_notify (editor, WF_CHANGED_SELECTION);
}

static void
add_box (const WfEditor *editor, WfItemSet *items, WfBox box)
{
  for (WfItemType type = WF_ITEM_NODE; type < WF_N_ITEM_TYPES; type++) {
    g_autoptr (GArray) touched = wf_query_list (editor->venue, type, editor->floor, box);

    WF_ARRAY_FOREACH (WfId, id, touched) {
      const WfBox own = wf_item_get_box (editor->venue, type, wf_venue_get (editor->venue, type, *id));

      if (wf_box_contains (box, (WfPoint){ own.x0, own.y0 }) &&
          wf_box_contains (box, (WfPoint){ own.x1, own.y1 }))
        wf_item_set_add (items, type, *id);
    }
  }
}

void
wf_selection_add_box (WfEditor *editor, WfBox box)
{
  add_box (editor, editor->selection, box);
  wf_editor_notify (editor, WF_CHANGED_SELECTION);
}

void
wf_selection_take_all (WfEditor *editor)
{
  WfItemSet *all = wf_item_set_new ();

  add_box (editor, all, WF_BOX_ALL);
  wf_editor_set_selection (editor, all);
}

static const WfLink *
find_unchosen_link (const WfEditor *editor, const WfItemSet *run, WfId node)
{
  WF_FOREACH_LINK_AT (link, editor->venue, node) {
    if (!wf_item_set_has (run, WF_ITEM_LINK, link->id) &&
        wf_item_get_floor (editor->venue, WF_ITEM_LINK, link) == editor->floor)
      return link;
  }
  return NULL;
}

/* The junctions stay out, so that deleting the run leaves the paths that meet it. */
static void
follow (const WfEditor *editor, WfItemSet *run, WfId node)
{
  const WfLink *link = NULL;

  while (wf_venue_get_degree (editor->venue, node) == 2 &&
         (link = find_unchosen_link (editor, run, node)) != NULL) {
    wf_item_set_add (run, WF_ITEM_NODE, node);
    wf_item_set_add (run, WF_ITEM_LINK, link->id);
    node = wf_link_get_other_end (link, node);
  }
  if (wf_venue_get_degree (editor->venue, node) == 1)
    wf_item_set_add (run, WF_ITEM_NODE, node);
}

void
wf_selection_take_corridor (WfEditor *editor, WfRef item)
{
  const WfLink *link = item.type == WF_ITEM_LINK ? wf_venue_get_link (editor->venue, item.id) : NULL;
  WfItemSet *run = wf_item_set_new ();

  wf_item_set_add (run, item.type, item.id);
  follow (editor, run, link != NULL ? link->from : item.id);
  follow (editor, run, link != NULL ? link->to : item.id);
  wf_editor_set_selection (editor, run);
}

WfId
wf_selection_get_lone_node (const WfEditor *editor)
{
  return wf_item_set_size (editor->selection) == 1 ? wf_item_set_get_only (editor->selection, WF_ITEM_NODE)
                                                   : WF_NO_ID;
}

const WfLink *
wf_selection_get_connector (const WfEditor *editor)
{
  const WfId node = wf_selection_get_lone_node (editor);

  return node != WF_NO_ID ? wf_connector_find_link (editor->venue, node) : NULL;
}

GArray *
wf_selection_list_links (const WfEditor *editor)
{
  const WfLink *link = wf_selection_get_connector (editor);
  g_autoptr (WfItemSet) connector =
      link != NULL ? wf_connector_list (editor->venue, link->from, link->kind) : NULL;

  return wf_item_set_list (connector != NULL ? connector : editor->selection, WF_ITEM_LINK);
}

gboolean
wf_selection_has_oneway_link (const WfEditor *editor)
{
  g_autoptr (GArray) links = wf_selection_list_links (editor);

  WF_ARRAY_FOREACH (WfId, id, links) {
    if (wf_venue_get_link (editor->venue, *id)->oneway)
      return TRUE;
  }
  return FALSE;
}
