#include "app/commands/wf-floor-commands.h"

#include <glib/gi18n.h>

#include "app/dialogs/wf-connect-prompt.h"
#include "app/dialogs/wf-picture-loader.h"
#include "app/dialogs/wf-prompt.h"
#include "app/editor/wf-tool.h"
#include "app/state/wf-pictures.h"
#include "app/state/wf-route-session.h"
#include "app/state/wf-view.h"
#include "venue/edit/wf-connector.h"
#include "venue/edit/wf-floor-edit.h"
#include "venue/model/wf-floor.h"

static void
show_new_floor (WfEditor *editor, WfId floor)
{
  wf_document_commit (editor->document);
  wf_editor_set_floor (editor, floor);
}

void
wf_command_add_floor (WfEditor *editor)
{
  show_new_floor (editor, wf_floors_add (wf_editor_begin (editor, _ ("Add Floor")), editor->floor, NULL));
}

void
wf_command_add_pages (WfEditor *editor, const WfFloorPicture *pages, guint n_pages)
{
  const char *previous = wf_floor_get_label (wf_editor_get_floor (editor));
  WfVenue *venue = wf_editor_begin (editor, n_pages > 1 ? _ ("Add Floors") : _ ("Add Floor"));
  const WfId first = wf_floors_add (venue, editor->floor, &pages[0]);

  for (guint i = 1; i < n_pages; i++)
    wf_floors_add (venue, editor->floor, &pages[i]);
  show_new_floor (editor, first);
  wf_view_fit (editor);
  wf_editor_set_tool (editor, &wf_trace_tool);
  if (n_pages > 1)
    wf_editor_report (editor, ngettext ("%u floor added", "%u floors added", n_pages), n_pages);
  else if (wf_floor_is_calibrated (wf_editor_get_floor (editor)))
    wf_editor_say (editor, _ ("The picture has the size of “%s”, so it got the same scale"), previous);
}

static void
picture_ready_cb (gpointer owner, const WfFloorPicture *pages, guint n_pages, WfPicture *picture)
{
  WfEditor *editor = owner;

  if (picture != NULL)
    wf_pictures_add (editor->pictures, &pages[0], picture);
  wf_command_add_pages (editor, pages, n_pages);
}

static const WfVenue *
get_venue (gpointer editor)
{
  return WF_EDITOR (editor)->venue;
}

static const WfPictureUse as_new_floors = { picture_ready_cb, .takes_many_pages = TRUE, get_venue };

void
wf_command_add_floor_from_picture (WfEditor *editor)
{
  wf_picture_loader_choose (editor->picture_loader, _ ("Add a Floor from a Picture"),
                            wf_editor_get_nearby_file (editor), &as_new_floors, editor);
}

void
wf_command_duplicate_floor (WfEditor *editor)
{
  show_new_floor (editor,
                  wf_floors_duplicate (wf_editor_begin (editor, _ ("Duplicate Floor")), editor->floor));
  wf_editor_report (editor, _ ("Floor duplicated. Use the Join tool to bring lifts and stairs to it"));
}

typedef struct {
  WfId floor;
  GtkEditable *entry;
} Renaming;

static gboolean
rename_cb (gpointer data, WfVenue *venue, GError **error)
{
  const Renaming *renaming = data;
  g_autofree char *name = g_strstrip (g_strdup (gtk_editable_get_text (renaming->entry)));
  WfFloor floor = *wf_venue_get_floor (venue, renaming->floor);

  floor.name = name;
  return *name != '\0' && wf_venue_put (venue, WF_ITEM_FLOOR, &floor) != WF_NO_ID;
}

void
wf_command_rename_floor (WfEditor *editor)
{
  Renaming *renaming = g_new (Renaming, 1);
  WfPrompt *prompt =
      wf_prompt_new (editor, &(WfPromptSpec){ _ ("Rename Floor"), NULL, _ ("_Rename"), rename_cb }, renaming);

  *renaming = (Renaming){ editor->floor, wf_prompt_add_entry (prompt, _ ("Name"), NULL) };
  gtk_editable_set_text (renaming->entry, wf_floor_get_label (wf_editor_get_floor (editor)));
  wf_prompt_run (prompt);
}

void
wf_command_delete_floor (WfEditor *editor)
{
  const WfId floor = editor->floor;
  const WfId below = wf_floors_step (editor->venue, floor, -1);
  const char *name = wf_floor_get_label (wf_editor_get_floor (editor));

  if (wf_venue_count (editor->venue, WF_ITEM_FLOOR) < 2)
    return;
  wf_editor_set_floor (editor, below != WF_NO_ID ? below : wf_floors_step (editor->venue, floor, 1));
  wf_floors_delete (wf_editor_begin (editor, _ ("Delete Floor")), floor);
  wf_document_commit (editor->document);
  wf_editor_report (editor, _ ("“%s” deleted, with all that was on it"), name);
}

static void
move_floor (WfEditor *editor, int direction)
{
  const double level = wf_editor_get_floor (editor)->level;

  wf_floors_move (wf_editor_begin (editor, _ ("Move Floor")), editor->floor, direction);
  wf_document_commit (editor->document);
  if (wf_editor_get_floor (editor)->level != level)
    wf_editor_report (editor, _ ("“%s” is now level %g"), wf_floor_get_label (wf_editor_get_floor (editor)),
                      wf_editor_get_floor (editor)->level);
}

void
wf_command_raise_floor (WfEditor *editor)
{
  move_floor (editor, 1);
}

void
wf_command_lower_floor (WfEditor *editor)
{
  move_floor (editor, -1);
}

static void
go (WfEditor *editor, int direction)
{
  const WfId floor = wf_floors_step (editor->venue, editor->floor, direction);

  if (floor != WF_NO_ID)
    wf_editor_set_floor (editor, floor);
}

void
wf_command_go_up (WfEditor *editor)
{
  go (editor, 1);
}

void
wf_command_go_down (WfEditor *editor)
{
  go (editor, -1);
}

/* The node on another floor that the route goes to from @node, or else comes from. */
static const WfNode *
follow_route (const WfEditor *editor, WfId node)
{
  const WfRoute *route = wf_route_session_get_route (editor->route_session);
  WfId found = WF_NO_ID;

  for (guint i = 1; route != NULL && i < route->waypoints->len; i++) {
    const WfWaypoint *to = wf_route_get_waypoint (route, i);

    if (to->floor != to[-1].floor && (to->node == node || to[-1].node == node))
      found = to->node == node ? to[-1].node : to->node;
  }
  return wf_venue_get_node (editor->venue, found);
}

static const WfNode *
find_next_landing (const WfVenue *venue, WfId node)
{
  g_autoptr (WfItemSet) connector =
      wf_connector_list (venue, node, wf_connector_find_link (venue, node)->kind);
  g_autoptr (GArray) landings = wf_connector_list_landings (venue, connector);
  guint own = 0;

  while (g_array_index (landings, WfId, own) != node)
    own++;
  return wf_venue_get_node (venue, g_array_index (landings, WfId, (own + 1) % landings->len));
}

void
wf_command_follow_connector (WfEditor *editor, WfId node)
{
  const WfNode *other = follow_route (editor, node);

  if (other == NULL)
    other = find_next_landing (editor->venue, node);

  const WfNode landing = *other;

  wf_view_reveal (editor, landing.floor, wf_box_around (landing.at, 0));
  wf_editor_select (editor, (WfRef){ WF_ITEM_NODE, landing.id });
}

void
wf_command_edit_connector (WfEditor *editor)
{
  const WfNode *node =
      wf_venue_get_node (editor->venue, wf_item_set_get_only (editor->selection, WF_ITEM_NODE));

  wf_connect_prompt_run (editor, (WfSnap){ { WF_ITEM_NODE, node->id }, node->at });
}
