#include "app/watch.h"

#include "app/commands/wf-toolbox.h"
#include "base/wf-array.h"
#include "support/wf-test-route.h"
#include "support/wf-test-validity.h"

static void
message_cb (GObject *editor, const char *text)
{
  g_object_set_data_full (editor, "watch-message", g_strdup (text), g_free);
}

WfEditor *
watch_new_editor (const WfToolOps *tool, const char *nodes, const char *links, const char *more)
{
  g_autoptr (WfVenue) venue = wf_test_sketch (nodes, links, more);

  return watch_new_editor_on (tool, venue);
}

WfEditor *
watch_new_editor_on (const WfToolOps *tool, const WfVenue *venue)
{
  WfEditor *editor = wf_toolbox_new_editor (venue);

  wf_view_set_viewport (wf_editor_get_view (editor),
                        (WfViewport){ .zoom = 1, .width_px = 800, .height_px = 600 });
  wf_editor_set_tool (editor, tool);
  g_object_set_data_full (G_OBJECT (editor), "watch-original", wf_test_write_venue (venue), g_free);
  g_signal_connect (editor, "message", G_CALLBACK (message_cb), NULL);
  return editor;
}

void
watch_set_zoom (WfEditor *editor, double zoom)
{
  WfViewport viewport = *wf_editor_get_viewport (editor);

  viewport.zoom = zoom;
  wf_view_set_viewport (wf_editor_get_view (editor), viewport);
}

static const char *
lend (WfEditor *editor, GString *text)
{
  char *lent = g_strchomp (g_string_free (text, FALSE));

  g_object_set_data_full (G_OBJECT (editor), "watch-lent", lent, g_free);
  return lent;
}

const char *
watch_nodes (WfEditor *editor)
{
  g_autoptr (GArray) ids = wf_venue_list (wf_editor_get_venue (editor), WF_ITEM_NODE);
  GString *text = g_string_new (NULL);

  WF_ARRAY_FOREACH (WfId, id, ids) {
    const WfPoint at = wf_venue_get_node (wf_editor_get_venue (editor), *id)->at;

    g_string_append_printf (text, "%d:%g,%g ", *id, at.x, at.y);
  }
  return lend (editor, text);
}

const char *
watch_links (WfEditor *editor)
{
  return wf_test_show_links (wf_editor_get_venue (editor));
}

const char *
watch_selection (WfEditor *editor)
{
  GString *text = g_string_new (NULL);

  for (WfItemType type = WF_ITEM_NODE; type < WF_N_ITEM_TYPES; type++) {
    g_autoptr (GArray) ids = wf_item_set_list (wf_editor_get_selected (editor), type);

    WF_ARRAY_FOREACH (WfId, id, ids)
      g_string_append_printf (text, "%c%d ", "nlpa"[type - WF_ITEM_NODE], *id);
  }
  return lend (editor, text);
}

const char *
watch_route (WfEditor *editor)
{
  return wf_test_show_route (wf_route_session_get_route (wf_editor_get_route_session (editor)));
}

const char *
watch_message (WfEditor *editor)
{
  wf_editor_flush (editor);

  g_autofree char *message = g_object_steal_data (G_OBJECT (editor), "watch-message");

  return lend (editor, g_string_new (message));
}

static void
assert_venue_is (WfEditor *editor, const char *expected)
{
  g_autofree char *text = wf_test_write_venue (wf_editor_get_venue (editor));

  wf_test_assert_valid (wf_editor_get_venue (editor));
  g_assert_cmpstr (text, ==, expected);
}

guint
watch_count_steps (WfEditor *editor)
{
  g_autofree char *latest = wf_test_write_venue (wf_editor_get_venue (editor));
  guint n = 0;

  g_assert_false (wf_document_is_editing (wf_editor_get_document (editor)));
  for (; wf_document_get_undo_label (wf_editor_get_document (editor)) != NULL; n++)
    wf_editor_undo (editor);
  assert_venue_is (editor, g_object_get_data (G_OBJECT (editor), "watch-original"));
  for (guint i = 0; i < n; i++)
    wf_editor_redo (editor);
  assert_venue_is (editor, latest);
  return n;
}
