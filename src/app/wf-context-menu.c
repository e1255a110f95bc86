#include "app/wf-context-menu.h"

#include <glib/gi18n.h>

#include "app/tools/wf-tool.h"
#include "app/wf-area-parts.h"
#include "app/wf-pick.h"
#include "app/wf-selection.h"

static void
offer (GMenu *menu, gboolean applies, const char *label, const char *action)
{
  if (applies)
    g_menu_append (menu, label, action);
}

/* Without sections: GTK adds their separators only after it has sized the popover, which cuts off the last
 * item. */
static GMenu *
make_menu (const WfEditor *editor)
{
  const guint n_items = wf_item_set_size (editor->selection);
  const guint n_nodes = wf_item_set_count (editor->selection, WF_ITEM_NODE);
  const guint n_links = wf_item_set_count (editor->selection, WF_ITEM_LINK);
  const gboolean one_place = n_items == 1 && wf_item_set_count (editor->selection, WF_ITEM_PLACE) == 1;
  const gboolean one_stop = one_place || (n_items == 1 && n_nodes == 1);
  GMenu *menu = g_menu_new ();

  offer (menu, one_stop, _ ("Route _From Here"), "editor.route-from");
  offer (menu, one_stop, _ ("Route T_o Here"), "editor.route-to");
  offer (menu, one_place, _ ("_Rename…"), "editor.rename");
  offer (menu, one_place, _ ("Add _Entrance"), "editor.add-entrance");
  offer (menu, wf_selection_get_connector (editor) != NULL, _ ("C_hange Floors…"), "editor.edit-connector");
  offer (menu, wf_selection_has_oneway_link (editor), _ ("Re_verse Direction"), "editor.reverse");
  offer (menu, n_nodes == 2 && n_links == 0, _ ("_Link These Nodes"), "editor.link");
  offer (menu, n_nodes > 2 || n_links > 1, _ ("_Straighten"), "editor.straighten");
  offer (menu, n_nodes > 2 || n_links > 1, _ ("Si_mplify"), "editor.simplify");

  offer (menu, n_items > 0, _ ("Cu_t"), "editor.cut");
  offer (menu, n_items > 0, _ ("_Copy"), "editor.copy");
  offer (menu, TRUE, _ ("_Paste"), "editor.paste");
  offer (menu, n_items > 0 && editor->part.kind == WF_PART_NONE, _ ("_Delete"), "editor.delete");
  offer (menu, editor->part.kind == WF_PART_CORNER, _ ("_Delete Corner"), "editor.delete");
  offer (menu, editor->part.kind == WF_PART_HOLE, _ ("_Delete Hole"), "editor.delete");
  offer (menu, TRUE, _ ("Select _All"), "editor.select-all");
  return menu;
}

static void
unparent_cb (gpointer popover)
{
  if (gtk_widget_get_parent (popover) != NULL)
    gtk_widget_unparent (popover);
  g_object_unref (popover);
}

/* The chosen action is found through the popover's parent, and only after it has closed. */
static void
closed_cb (GtkPopover *popover)
{
  g_idle_add_once (unparent_cb, g_object_ref (popover));
}

void
wf_context_menu_show (GtkWidget *canvas, WfEditor *editor, WfPoint pixel)
{
  wf_tool_cancel (editor->tool);

  const WfPoint at = wf_viewport_to_floor (&editor->viewport, pixel);
  const WfRef under = wf_pick_any (editor, at);
  const gboolean on_part = editor->tool->ops == &wf_select_tool && wf_area_parts_choose (editor, at);

  if (!on_part && under.id != WF_NO_ID && !wf_item_set_has (editor->selection, under.type, under.id))
    wf_editor_select (editor, under);

  g_autoptr (GMenu) menu = make_menu (editor);
  GtkWidget *popover = gtk_popover_menu_new_from_model (G_MENU_MODEL (menu));

  gtk_widget_set_parent (popover, canvas);
  gtk_widget_set_halign (popover, GTK_ALIGN_START);
  gtk_popover_set_has_arrow (GTK_POPOVER (popover), FALSE);
  gtk_popover_set_pointing_to (GTK_POPOVER (popover), &(GdkRectangle){ (int) pixel.x, (int) pixel.y, 1, 1 });
  g_signal_connect (popover, "closed", G_CALLBACK (closed_cb), NULL);
  g_signal_connect_object (canvas, "destroy", G_CALLBACK (gtk_widget_unparent), popover, G_CONNECT_SWAPPED);
  gtk_popover_popup (GTK_POPOVER (popover));
}
