#include "app/files/wf-export-controls.h"

#include <glib/gi18n.h>

#include "app/widgets/wf-widgets.h"
#include "venue/model/wf-query.h"

typedef enum {
  SWITCHED_OFF,
  SWITCHED_ON,
} Switched;

static GStrv
list_tags (AdwExpanderRow *expander, Switched state)
{
  const GPtrArray *switches = g_object_get_data (G_OBJECT (expander), "wf-switches");
  g_autoptr (GStrvBuilder) tags = g_strv_builder_new ();

  for (guint i = 0; i < switches->len; i++) {
    if (gtk_switch_get_active (switches->pdata[i]) == (state == SWITCHED_ON))
      g_strv_builder_add (tags, g_object_get_data (switches->pdata[i], "wf-tag"));
  }
  return g_strv_builder_end (tags);
}

static void
show_avoided (AdwExpanderRow *expander)
{
  g_auto (GStrv) tags = list_tags (expander, SWITCHED_ON);
  g_autofree char *list = g_strjoinv (", ", tags);
  g_autofree char *markup = g_markup_escape_text (list, -1);

  adw_expander_row_set_subtitle (expander, tags[0] != NULL ? markup : _ ("None"));
}

static GtkWidget *
add_tag (AdwExpanderRow *expander, const char *tag, gboolean is_avoided)
{
  GtkWidget *toggle = g_object_new (GTK_TYPE_SWITCH, "valign", GTK_ALIGN_CENTER, "active", is_avoided, NULL);
  GtkWidget *row = g_object_new (ADW_TYPE_ACTION_ROW, "use-markup", FALSE, "title-lines", 1, NULL);
  g_autofree char *title = g_strdup_printf (_ ("Avoid “%s”"), tag);

  adw_preferences_row_set_title (ADW_PREFERENCES_ROW (row), title);
  wf_widget_set_label (toggle, title);
  g_object_set_data_full (G_OBJECT (toggle), "wf-tag", g_strdup (tag), g_free);
  g_signal_connect_object (toggle, "notify::active", G_CALLBACK (show_avoided), expander, G_CONNECT_SWAPPED);
  adw_action_row_add_suffix (ADW_ACTION_ROW (row), toggle);
  adw_action_row_set_activatable_widget (ADW_ACTION_ROW (row), toggle);
  adw_expander_row_add_row (expander, row);
  return toggle;
}

WfExportControls *
wf_export_controls_new (GtkBuilder *builder, const WfVenue *venue)
{
  AdwExpanderRow *expander = ADW_EXPANDER_ROW (gtk_builder_get_object (builder, "tags"));
  g_autoptr (GPtrArray) tags = wf_query_tags (venue);
  GPtrArray *switches = g_ptr_array_new ();
  const WfExportControls controls = {
    GTK_TOGGLE_BUTTON (gtk_builder_get_object (builder, "by_distance")),
    GTK_SWITCH (gtk_builder_get_object (builder, "step_free")),
    expander,
    GTK_SWITCH (gtk_builder_get_object (builder, "collapse")),
  };

  g_object_set_data_full (G_OBJECT (expander), "wf-switches", switches, (GDestroyNotify) g_ptr_array_unref);
  for (guint i = 0; i < tags->len; i++)
    g_ptr_array_add (switches, add_tag (expander, tags->pdata[i],
                                        wf_request_avoids (&(WfRequest){ 0 }, venue, tags->pdata[i])));
  gtk_widget_set_visible (GTK_WIDGET (expander), tags->len > 0);
  show_avoided (expander);
  return g_memdup2 (&controls, sizeof controls);
}

WfRequest *
wf_export_controls_dup_request (const WfExportControls *self)
{
  g_auto (GStrv) avoided = list_tags (self->tags, SWITCHED_ON);
  g_auto (GStrv) allowed = list_tags (self->tags, SWITCHED_OFF);
  const WfRequest request = {
    .by = gtk_toggle_button_get_active (self->by_distance) ? WF_BY_DISTANCE : WF_BY_TIME,
    .step_free = gtk_switch_get_active (self->step_free),
    .avoid = avoided[0] != NULL ? (WfTexts) avoided : NULL,
    .allow = allowed[0] != NULL ? (WfTexts) allowed : NULL,
  };

  return wf_request_copy (&request);
}
