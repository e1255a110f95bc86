#include "app/commands/wf-edit-commands.h"

#include <glib/gi18n.h>
#include <string.h>

#include "app/editor/wf-area-parts.h"
#include "app/editor/wf-pick.h"
#include "app/editor/wf-tool.h"
#include "app/state/wf-selection.h"
#include "base/wf-array.h"
#include "venue/edit/wf-chain-edit.h"
#include "venue/edit/wf-copy.h"
#include "venue/edit/wf-edit.h"
#include "venue/edit/wf-tie.h"
#include "venue/file/wf-venue-file.h"
#include "venue/model/wf-floor.h"
#include "venue/model/wf-query.h"

#define SIMPLIFY_TOLERANCE_PX 3.0
#define PASTE_OFFSET_PX 24.0

void
wf_command_delete (WfEditor *editor)
{
  if (editor->part.kind != WF_PART_NONE) {
    wf_area_parts_delete (editor);
    return;
  }

  const guint n = wf_item_set_size (editor->selection);
  const WfPlace *place =
      wf_venue_get_place (editor->venue, wf_item_set_get_only (editor->selection, WF_ITEM_PLACE));
  const char *name = place != NULL ? wf_place_get_label (place) : NULL;
  const WfId lone = wf_selection_get_lone_node (editor);
  WfVenue *venue = wf_editor_begin (editor, _ ("Delete"));

  if (lone == WF_NO_ID || !wf_chain_remove_bend (venue, lone))
    wf_edit_delete (venue, editor->selection);
  wf_document_commit (editor->document);
  if (n > 1)
    wf_editor_report (editor, ngettext ("%u item deleted", "%u items deleted", n), n);
  else if (name != NULL)
    wf_editor_report (editor, _ ("“%s” deleted"), name);
}

void
wf_command_link (WfEditor *editor)
{
  g_autoptr (GArray) nodes = wf_item_set_list (editor->selection, WF_ITEM_NODE);

  if (nodes->len != 2) {
    wf_editor_say (editor, _ ("Select two nodes to link: click one, then Shift+click the other"));
    return;
  }
  wf_edit_link (wf_editor_begin (editor, _ ("Link Nodes")), g_array_index (nodes, WfId, 0),
                g_array_index (nodes, WfId, 1));
  if (!wf_document_commit (editor->document))
    wf_editor_say (editor, _ ("These nodes are already linked"));
}

void
wf_command_reverse_links (WfEditor *editor)
{
  g_autoptr (GArray) links = wf_selection_list_links (editor);

  wf_chain_reverse (wf_editor_begin (editor, _ ("Reverse Direction")), links);
  wf_document_commit (editor->document);
}

static gboolean
check_run_selected (WfEditor *editor)
{
  g_autoptr (GArray) nodes = wf_item_set_list_spanned_nodes (editor->selection, editor->venue);

  if (nodes->len < 3)
    wf_editor_say (editor, _ ("Select a run of three or more linked nodes first"));
  return nodes->len >= 3;
}

void
wf_command_straighten (WfEditor *editor)
{
  if (!check_run_selected (editor))
    return;
  wf_chain_straighten (wf_editor_begin (editor, _ ("Straighten")), editor->selection);
  if (!wf_document_commit (editor->document))
    wf_editor_say (editor, _ ("There is no bend to straighten in the selection"));
}

void
wf_command_simplify (WfEditor *editor)
{
  if (!check_run_selected (editor))
    return;

  const guint n = wf_chain_simplify (wf_editor_begin (editor, _ ("Simplify")), editor->selection,
                                     SIMPLIFY_TOLERANCE_PX / editor->viewport.zoom);

  if (wf_document_commit (editor->document))
    wf_editor_report (editor, ngettext ("%u node removed", "%u nodes removed", n), n);
  else
    wf_editor_say (editor, _ ("Every node is needed at this zoom; zoom out to simplify more"));
}

void
wf_command_nudge (WfEditor *editor, WfPoint offset_px)
{
  /* About a pixel, but a round number of units. */
  const double unit = MAX (pow (10, round (log10 (1 / editor->viewport.zoom))), 0.01);

  wf_edit_move (wf_editor_begin (editor, _ ("Nudge")), editor->selection, wf_point_scale (offset_px, unit));
  wf_document_commit_series (editor->document, editor->nudges);
}

char *
wf_command_copy (WfEditor *editor)
{
  if (wf_item_set_size (editor->selection) == 0)
    return NULL;

  g_autoptr (WfVenue) fragment = wf_copy_extract (editor->venue, editor->selection);
  g_autoptr (GBytes) bytes = wf_venue_write (fragment, NULL);

  return g_strndup (g_bytes_get_data (bytes, NULL), g_bytes_get_size (bytes));
}

const char *
wf_command_cut (WfEditor *editor)
{
  g_autoptr (GArray) places = wf_item_set_list (editor->selection, WF_ITEM_PLACE);
  g_autoptr (GStrvBuilder) ids = g_strv_builder_new ();

  WF_ARRAY_FOREACH (const WfId, id, places)
    g_strv_builder_add (ids, wf_venue_get_place (editor->venue, *id)->text_id);
  g_strfreev (editor->cut_place_ids);
  editor->cut_place_ids = g_strv_builder_end (ids);
  g_free (editor->cut_text);
  editor->cut_text = wf_command_copy (editor);
  wf_edit_delete (wf_editor_begin (editor, _ ("Cut")), editor->selection);
  wf_document_commit (editor->document);
  return editor->cut_text;
}

/* Cut and paste is a move, and a move must not break a printed sign. A second paste is a copy. */
static void
restore_place_ids (WfVenue *venue, const WfItemSet *pasted, GStrv text_ids)
{
  g_autoptr (GArray) places = wf_item_set_list (pasted, WF_ITEM_PLACE);
  g_autoptr (GHashTable) taken = g_hash_table_new (g_str_hash, g_str_equal);

  WF_FOREACH (WfPlace, place, venue, WF_ITEM_PLACE)
    g_hash_table_add (taken, (gpointer) place->text_id);
  for (guint i = 0; i < places->len; i++) {
    WfPlace place = *wf_venue_get_place (venue, g_array_index (places, WfId, i));

    place.text_id = text_ids[i];
    if (!g_hash_table_contains (taken, place.text_id))
      wf_venue_put (venue, WF_ITEM_PLACE, &place);
  }
}

/* A place that was copied without its entrances gets one as a new place does. */
static void
tie_loose_places (WfEditor *editor, WfVenue *venue, const WfItemSet *pasted)
{
  g_autoptr (GArray) places = wf_item_set_list (pasted, WF_ITEM_PLACE);

  WF_ARRAY_FOREACH (const WfId, id, places) {
    if (wf_venue_get_place (venue, *id)->access.n == 0)
      wf_edit_tie_place (venue, *id, wf_pick_get_radius (editor));
  }
}

static WfPoint
choose_paste_offset (const WfEditor *editor, WfPoint centre)
{
  const WfBox visible = wf_viewport_get_visible (&editor->viewport, 0);
  const double aside = PASTE_OFFSET_PX / editor->viewport.zoom;

  if (editor->tool->has_pointer)
    return wf_point_round (wf_point_subtract (editor->tool->pointer.at, centre));
  return wf_point_round (wf_box_contains (visible, centre)
                             ? (WfPoint){ aside, aside }
                             : wf_point_subtract (wf_box_centre (visible), centre));
}

void
wf_command_paste (WfEditor *editor, const char *text)
{
  g_autoptr (GBytes) bytes = g_bytes_new_static (text, strlen (text));
  g_autoptr (WfVenue) fragment = wf_venue_read (bytes, "/", NULL, NULL, NULL);
  const WfBox bounds =
      fragment ? wf_query_bounds (fragment, wf_venue_get_first_floor (fragment)->id) : WF_BOX_EMPTY;

  if (wf_box_is_empty (bounds)) {
    wf_editor_say (editor, _ ("The clipboard holds no nodes, places or areas"));
    return;
  }

  WfVenue *venue = wf_editor_begin (editor, _ ("Paste"));
  WfItemSet *pasted =
      wf_copy_paste (venue, fragment, editor->floor, choose_paste_offset (editor, wf_box_centre (bounds)));

  if (g_strcmp0 (text, editor->cut_text) == 0)
    restore_place_ids (venue, pasted, editor->cut_place_ids);
  tie_loose_places (editor, venue, pasted);
  wf_document_commit (editor->document);
  wf_editor_set_tool (editor, &wf_select_tool);
  wf_editor_set_selection (editor, pasted);
}
