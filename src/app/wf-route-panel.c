#include "app/wf-route-panel.h"

#include <glib/gi18n.h>

#include "app/wf-journey.h"
#include "app/wf-stops-editor.h"
#include "app/wf-widgets.h"

struct _WfRoutePanel {
  AdwBin parent_instance;

  AdwBin *stops_slot;
  GtkStack *result;
  GtkLabel *headline;
  GtkLabel *detail;
  GtkLabel *work;

  WfEditor *editor;
};

G_DEFINE_FINAL_TYPE (WfRoutePanel, wf_route_panel, ADW_TYPE_BIN)

static void
show_route (WfRoutePanel *self, const WfRoute *route)
{
  g_autofree char *effort =
      wf_format_effort (route->metres, route->seconds, self->editor->units, route->calibrated);

  wf_label_show_text (self->headline, effort);
  wf_label_show_text (
      self->detail, route->calibrated ? NULL : _ ("Not calibrated, so there are no metres or minutes yet."));
}

static void
show_work (WfRoutePanel *self, const WfTrip *trip)
{
  const WfCorridors *corridors = trip->graph->corridors;
  g_autofree char *text = g_strdup_printf (
      _ ("%u nodes collapse to %u junctions and %u corridors. The search settled %u junctions, shown in yellow."),
      wf_venue_count (trip->graph->venue, WF_ITEM_NODE), corridors->n_junctions - corridors->n_rings,
      corridors->n_corridors, trip->settled);

  wf_label_show_text (self->work, self->editor->shows_search ? text : NULL);
}

static void
editor_changed_cb (WfRoutePanel *self, WfChanged what)
{
  const WfTrip *trip = wf_journey_get_trip (self->editor->journey);

  if (!(what & (WF_CHANGED_ROUTE | WF_CHANGED_UNITS)))
    return;
  gtk_stack_set_visible_child_name (self->result, trip != NULL ? "answer" : "empty");
  if (trip == NULL)
    return;
  wf_widget_set_class (self->headline, "error", trip->route == NULL);
  show_work (self, trip);
  if (trip->route != NULL) {
    show_route (self, trip->route);
  } else {
    wf_label_show_text (self->headline, _ ("No Route"));
    wf_label_show_text (self->detail, _ ("No open path leads from the start to the end."));
  }
}

static void
wf_route_panel_finalize (GObject *object)
{
  g_object_unref (WF_ROUTE_PANEL (object)->editor);
  G_OBJECT_CLASS (wf_route_panel_parent_class)->finalize (object);
}

static void
wf_route_panel_class_init (WfRoutePanelClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = wf_route_panel_finalize;
  gtk_widget_class_set_template_from_resource (widget_class, WF_RESOURCES "/route-panel.ui");
  gtk_widget_class_bind_template_child (widget_class, WfRoutePanel, stops_slot);
  gtk_widget_class_bind_template_child (widget_class, WfRoutePanel, result);
  gtk_widget_class_bind_template_child (widget_class, WfRoutePanel, headline);
  gtk_widget_class_bind_template_child (widget_class, WfRoutePanel, detail);
  gtk_widget_class_bind_template_child (widget_class, WfRoutePanel, work);
}

static void
wf_route_panel_init (WfRoutePanel *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

GtkWidget *
wf_route_panel_new (WfEditor *editor)
{
  WfRoutePanel *self = g_object_new (WF_TYPE_ROUTE_PANEL, NULL);
  GtkWidget *stops = wf_stops_editor_new (editor);

  self->editor = g_object_ref (editor);
  adw_bin_set_child (self->stops_slot, stops);
  g_object_bind_property (stops, "suggesting", self->result, "visible", G_BINDING_INVERT_BOOLEAN);
  g_signal_connect_object (editor, "changed", G_CALLBACK (editor_changed_cb), self, G_CONNECT_SWAPPED);
  return GTK_WIDGET (self);
}
