#include "app/wf-context-menu.h"

#include "app/tools/wf-tool.h"
#include "app/wf-pick.h"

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
  g_autoptr (GtkBuilder) builder = gtk_builder_new_from_resource (WF_RESOURCES "/context-menu.ui");
  GtkWidget *popover =
      gtk_popover_menu_new_from_model (G_MENU_MODEL (gtk_builder_get_object (builder, "menu")));
  const WfRef under = wf_pick (editor, wf_viewport_to_floor (&editor->viewport, pixel));

  wf_tool_cancel (editor->tool);
  if (under.id != WF_NO_ID && !wf_item_set_has (editor->selection, under.type, under.id))
    wf_editor_select (editor, under);
  gtk_widget_set_parent (popover, canvas);
  gtk_widget_set_halign (popover, GTK_ALIGN_START);
  gtk_popover_set_has_arrow (GTK_POPOVER (popover), FALSE);
  gtk_popover_set_pointing_to (GTK_POPOVER (popover), &(GdkRectangle){ (int) pixel.x, (int) pixel.y, 1, 1 });
  g_signal_connect (popover, "closed", G_CALLBACK (closed_cb), NULL);
  g_signal_connect_object (canvas, "destroy", G_CALLBACK (gtk_widget_unparent), popover, G_CONNECT_SWAPPED);
  gtk_popover_popup (GTK_POPOVER (popover));
}
