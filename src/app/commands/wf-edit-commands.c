#include "app/commands/wf-edit-commands.h"

#include <glib/gi18n.h>
#include <string.h>

#include "app/editor/wf-area-parts.h"
#include "app/editor/wf-pick.h"
#include "app/tools/wf-select-tool.h"
#include "base/wf-array.h"
#include "venue/edit/wf-area-edit.h"
#include "venue/edit/wf-chain-edit.h"
#include "venue/edit/wf-copy.h"
#include "venue/edit/wf-edit.h"
#include "venue/edit/wf-tie.h"
#include "venue/file/wf-venue-file.h"
#include "venue/model/wf-floor.h"
#include "venue/model/wf-query.h"

#define SIMPLIFY_TOLERANCE_PX 3.0
#define PASTE_OFFSET_PX 24.0
#define CUT_KEY "wf-last-cut"

/* What the editor's last Cut put on the clipboard. */
typedef struct {
  char *text;
  GStrv place_ids; /* The text ids that its places had, in their order. */
} Cut;

static void
cut_free (gpointer data)
{
  Cut *cut = data;

  g_free (cut->text);
  g_strfreev (cut->place_ids);
  g_free (cut);
}

void
wf_command_delete (WfEditor *editor)
{
  WfSelection *selection = wf_editor_get_selection (editor);

  if (wf_selection_get_part (selection).kind != WF_PART_NONE) {
    wf_area_parts_delete (editor);
    return;
  }

  const guint n = wf_item_set_size (wf_editor_get_selected (editor));
  const WfPlace *place = wf_venue_get_place (
      wf_editor_get_venue (editor), wf_item_set_get_only (wf_editor_get_selected (editor), WF_ITEM_PLACE));
  const char *name = place != NULL ? wf_place_get_label (place) : NULL;
  const WfId lone = wf_selection_get_lone_node (selection);
  WfVenue *venue = wf_editor_begin (editor, _ ("Delete"));

  if (lone == WF_NO_ID || !wf_chain_remove_bend (venue, lone))
    wf_edit_delete (venue, wf_editor_get_selected (editor));
  wf_editor_commit (editor);
  if (n > 1)
    wf_editor_report (editor, ngettext ("%u item deleted", "%u items deleted", n), n);
  else if (name != NULL)
    wf_editor_report (editor, _ ("“%s” deleted"), name);
}

void
wf_command_link (WfEditor *editor)
{
  g_autoptr (GArray) nodes = wf_item_set_list (wf_editor_get_selected (editor), WF_ITEM_NODE);

  if (nodes->len != 2) {
    wf_editor_say (editor, _ ("Select two nodes to link: click one, then Shift+click the other"));
    return;
  }
  wf_edit_link (wf_editor_begin (editor, _ ("Link Nodes")), g_array_index (nodes, WfId, 0),
                g_array_index (nodes, WfId, 1));
  if (!wf_editor_commit (editor))
    wf_editor_say (editor, _ ("These nodes are already linked"));
}

void
wf_command_reverse_links (WfEditor *editor)
{
  g_autoptr (GArray) links = wf_selection_list_links (wf_editor_get_selection (editor));

  wf_chain_reverse (wf_editor_begin (editor, _ ("Reverse Direction")), links);
  wf_editor_commit (editor);
}

void
wf_command_confirm_links (WfEditor *editor)
{
  g_autoptr (GArray) links = wf_selection_list_links (wf_editor_get_selection (editor));
  WfVenue *venue = wf_editor_begin (editor, _ ("Confirm Links"));
  guint n = 0;

  WF_ARRAY_FOREACH (const WfId, id, links)
    n += wf_edit_confirm_link (venue, *id) ? 1 : 0;
  if (wf_editor_commit (editor))
    wf_editor_report (editor, ngettext ("%u link confirmed", "%u links confirmed", n), n);
  else
    wf_editor_say (editor, _ ("Select the guessed links to confirm; they have purple dashes"));
}

void
wf_command_remove_outline (WfEditor *editor)
{
  const WfId place = wf_item_set_get_only (wf_editor_get_selected (editor), WF_ITEM_PLACE);

  wf_edit_set_outline (wf_editor_begin (editor, _ ("Remove Outline")), place, (WfRing){ NULL, 0 });
  wf_editor_commit (editor);
}

static gboolean
check_run_selected (WfEditor *editor)
{
  g_autoptr (GArray) nodes =
      wf_item_set_list_spanned_nodes (wf_editor_get_selected (editor), wf_editor_get_venue (editor));

  if (nodes->len < 3)
    wf_editor_say (editor, _ ("Select a run of three or more linked nodes first"));
  return nodes->len >= 3;
}

void
wf_command_straighten (WfEditor *editor)
{
  if (!check_run_selected (editor))
    return;
  wf_chain_straighten (wf_editor_begin (editor, _ ("Straighten")), wf_editor_get_selected (editor));
  if (!wf_editor_commit (editor))
    wf_editor_say (editor, _ ("There is no bend to straighten in the selection"));
}

void
wf_command_simplify (WfEditor *editor)
{
  if (!check_run_selected (editor))
    return;

  const guint n =
      wf_chain_simplify (wf_editor_begin (editor, _ ("Simplify")), wf_editor_get_selected (editor),
                         SIMPLIFY_TOLERANCE_PX / wf_editor_get_viewport (editor)->zoom);

  if (wf_editor_commit (editor))
    wf_editor_report (editor, ngettext ("%u node removed", "%u nodes removed", n), n);
  else
    wf_editor_say (editor, _ ("Every node is needed at this zoom; zoom out to simplify more"));
}

void
wf_command_nudge (WfEditor *editor, WfPoint offset_px)
{
  /* About a pixel, but a round number of units. */
  const double unit = MAX (pow (10, round (log10 (1 / wf_editor_get_viewport (editor)->zoom))), 0.01);
  WfVenue *venue = wf_editor_begin (editor, _ ("Nudge"));

  wf_edit_move (venue, wf_editor_get_selected (editor), wf_point_scale (offset_px, unit));

  const guint n_retied =
      wf_edit_retie_across_walls (venue, wf_editor_get_selected (editor), wf_pick_get_radius (editor));

  wf_document_commit_series (wf_editor_get_document (editor), wf_editor_get_selection_series (editor));
  if (n_retied > 0)
    wf_editor_report (editor, _ ("The entrance changed, since a wall came between"));
}

char *
wf_command_copy (WfEditor *editor)
{
  if (wf_item_set_size (wf_editor_get_selected (editor)) == 0)
    return NULL;

  g_autoptr (WfVenue) fragment =
      wf_copy_extract (wf_editor_get_venue (editor), wf_editor_get_selected (editor));
  g_autoptr (GBytes) bytes = wf_venue_write (fragment, NULL);

  return g_strndup (g_bytes_get_data (bytes, NULL), g_bytes_get_size (bytes));
}

const char *
wf_command_cut (WfEditor *editor)
{
  g_autoptr (GArray) places = wf_item_set_list (wf_editor_get_selected (editor), WF_ITEM_PLACE);
  g_autoptr (GStrvBuilder) ids = g_strv_builder_new ();

  WF_ARRAY_FOREACH (const WfId, id, places)
    g_strv_builder_add (ids, wf_venue_get_place (wf_editor_get_venue (editor), *id)->text_id);

  const Cut cut = { wf_command_copy (editor), g_strv_builder_end (ids) };

  g_object_set_data_full (G_OBJECT (editor), CUT_KEY, g_memdup2 (&cut, sizeof cut), cut_free);
  wf_edit_delete (wf_editor_begin (editor, _ ("Cut")), wf_editor_get_selected (editor));
  wf_editor_commit (editor);
  return cut.text;
}

/* Cut and paste is a move, so places keep their ids, which printed signs refer to. A second paste is a copy.
 */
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
  const WfViewport *viewport = wf_editor_get_viewport (editor);
  const WfBox visible = wf_viewport_get_visible (viewport, 0);
  const double aside = PASTE_OFFSET_PX / viewport->zoom;

  if (wf_editor_get_tool (editor)->has_pointer)
    return wf_point_round (wf_point_subtract (wf_editor_get_tool (editor)->pointer.at, centre));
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
  const Cut *cut = g_object_get_data (G_OBJECT (editor), CUT_KEY);
  WfItemSet *pasted = wf_copy_paste (venue, fragment, wf_editor_get_floor_id (editor),
                                     choose_paste_offset (editor, wf_box_centre (bounds)));

  if (cut != NULL && g_strcmp0 (text, cut->text) == 0)
    restore_place_ids (venue, pasted, cut->place_ids);
  tie_loose_places (editor, venue, pasted);
  wf_editor_commit (editor);
  wf_editor_set_tool (editor, &wf_select_tool);
  wf_editor_select_items (editor, pasted);
}
