#include "app/routing/wf-stops-editor.h"

#include <glib/gi18n.h>

#include "app/places/wf-place-row.h"
#include "app/routing/wf-suggestions.h"
#include "app/widgets/wf-widgets.h"
#include "base/wf-array.h"
#include "render/map/wf-pins.h"

struct _WfStopsEditor {
  AdwBin parent_instance;

  GtkBox *rows;
  GtkWidget *reverse_button;
  GtkWidget *stop_buttons;
  GtkWidget *order_button;
  GtkStack *suggestion_stack;
  GtkLabel *no_match;
  WfList *list;

  WfEditor *editor;
  GPtrArray *entries;
  GArray *suggestions; /* Of WfStop. */
  guint typing_in;     /* The index of the stop that the suggestions are for. */
  guint highlighted;
  gboolean suggesting;
  gboolean showing; /* The controls are being set from the editor, so their handlers do nothing. */
};

G_DEFINE_FINAL_TYPE (WfStopsEditor, wf_stops_editor, ADW_TYPE_BIN)

enum {
  PROP_SUGGESTING = 1,
};

static guint
index_of (const WfStopsEditor *self, gpointer entry)
{
  guint index = 0;

  g_ptr_array_find (self->entries, entry, &index);
  return index;
}

static void
set_suggesting (WfStopsEditor *self, gboolean suggesting)
{
  if (self->suggesting == suggesting)
    return;
  self->suggesting = suggesting;
  gtk_widget_set_visible (GTK_WIDGET (self->suggestion_stack), suggesting);
  g_object_notify (G_OBJECT (self), "suggesting");
}

static void
suggest (WfStopsEditor *self, const char *text)
{
  g_autoptr (GError) error = NULL;

  wf_suggestions_fill (self->suggestions, self->editor, self->typing_in, text, &error);
  self->highlighted = 0;
  wf_label_show_text (self->no_match, error != NULL ? error->message : "");
  gtk_stack_set_visible_child_name (self->suggestion_stack, self->suggestions->len > 0 ? "list" : "no-match");
  wf_list_refresh (self->list, self->suggestions->len);
  wf_list_scroll_to (self->list, 0);
}

static WfId
get_place (const WfStopsEditor *self, guint index)
{
  const WfStop *stops = WF_ARRAY_DATA (WfStop, self->suggestions);

  return index < self->suggestions->len && stops[index].type == WF_STOP_PLACE ? stops[index].id : WF_NO_ID;
}

static void
describe (gpointer owner, guint index, WfListRow *row)
{
  const WfStopsEditor *self = owner;
  const WfVenue *venue = wf_editor_get_venue (self->editor);
  const WfStop *stop = &g_array_index (self->suggestions, WfStop, index);

  row->current = index == self->highlighted;
  if (stop->type == WF_STOP_PLACE) {
    wf_place_row_describe (row, venue, stop->id);
    wf_place_row_tell_apart (row, venue, stop->id, get_place (self, index - 1), get_place (self, index + 1));
    if (self->typing_in > 0)
      wf_place_row_add_time (row, self->editor, stop->id);
  } else if (wf_stop_exists (stop, venue)) {
    wf_list_row_set_category (row, stop->category);
    row->title = wf_stop_describe (stop, venue);
  }
}

static void
choose (gpointer owner, guint index)
{
  WfStopsEditor *self = owner;
  WfRouteSession *route_session = wf_editor_get_route_session (self->editor);

  wf_route_session_set_stop (route_session, self->typing_in,
                             g_array_index (self->suggestions, WfStop, index));
  wf_route_session_reveal (route_session, WF_REVEAL_CLOSELY);
  if (wf_route_session_get_reach (route_session) == 0 &&
      wf_route_session_find_empty_stop (route_session) < wf_route_session_count_stops (route_session))
    gtk_widget_grab_focus (GTK_WIDGET (self));
  else
    gtk_widget_activate_action (GTK_WIDGET (self), "workspace.focus-canvas", NULL);
}

static const WfListOps list_ops = { describe, choose };

static void
entry_changed_cb (WfStopsEditor *self, GtkEditable *entry)
{
  if (self->showing)
    return;
  self->typing_in = index_of (self, entry);
  suggest (self, gtk_editable_get_text (entry));
  set_suggesting (self, TRUE);
}

static void
entry_activated_cb (WfStopsEditor *self, GtkEditable *entry)
{
  if (*gtk_editable_get_text (entry) == '\0' && self->highlighted == 0) {
    wf_route_session_remove_stop (wf_editor_get_route_session (self->editor), index_of (self, entry));
    set_suggesting (self, FALSE);
  } else if (self->suggesting && self->highlighted < self->suggestions->len) {
    choose (self, self->highlighted);
  }
}

static void show_stops (WfStopsEditor *self);

static gboolean
entry_key_cb (GtkEventController *keys, guint keyval, guint keycode, GdkModifierType state,
              WfStopsEditor *self)
{
  const guint n = self->suggestions->len;

  if (keyval == GDK_KEY_Escape) {
    show_stops (self);
    gtk_widget_activate_action (GTK_WIDGET (self), "workspace.focus-canvas", NULL);
  } else if (keyval == GDK_KEY_Tab && self->suggesting && n > 0) {
    entry_activated_cb (self, GTK_EDITABLE (gtk_event_controller_get_widget (keys)));
  } else if (keyval == GDK_KEY_Down && !self->suggesting) {
    self->typing_in = index_of (self, gtk_event_controller_get_widget (keys));
    suggest (self, "");
    set_suggesting (self, TRUE);
  } else if ((keyval == GDK_KEY_Down || keyval == GDK_KEY_Up) && self->suggesting && n > 0) {
    self->highlighted = (self->highlighted + (keyval == GDK_KEY_Down ? 1 : n - 1)) % n;
    wf_list_refresh (self->list, n);
    wf_list_scroll_to (self->list, self->highlighted);
  } else {
    return GDK_EVENT_PROPAGATE;
  }
  return GDK_EVENT_STOP;
}

static void
clear_clicked_cb (GtkEntry *entry, GtkEntryIconPosition position, WfStopsEditor *self)
{
  wf_route_session_remove_stop (wf_editor_get_route_session (self->editor), index_of (self, entry));
}

static void
add_row (WfStopsEditor *self)
{
  g_autofree char *letter = wf_pin_dup_text (self->entries->len);
  GtkWidget *row = gtk_box_new (GTK_ORIENTATION_HORIZONTAL, 8);
  GtkWidget *pin = gtk_label_new (letter);
  GtkWidget *entry = gtk_entry_new ();
  GtkEventController *keys = gtk_event_controller_key_new ();

  gtk_widget_add_css_class (pin, "pin");
  gtk_widget_set_valign (pin, GTK_ALIGN_CENTER);
  gtk_widget_set_hexpand (entry, TRUE);
  gtk_editable_set_width_chars (GTK_EDITABLE (entry), 8);
  gtk_event_controller_set_propagation_phase (keys, GTK_PHASE_CAPTURE);
  gtk_widget_add_controller (entry, keys);
  g_signal_connect (keys, "key-pressed", G_CALLBACK (entry_key_cb), self);
  g_signal_connect (entry, "icon-release", G_CALLBACK (clear_clicked_cb), self);
  g_signal_connect_swapped (entry, "changed", G_CALLBACK (entry_changed_cb), self);
  g_signal_connect_swapped (entry, "activate", G_CALLBACK (entry_activated_cb), self);
  gtk_box_append (GTK_BOX (row), pin);
  gtk_box_append (GTK_BOX (row), entry);
  gtk_box_append (self->rows, row);
  g_ptr_array_add (self->entries, entry);
}

static void
show_stop (WfStopsEditor *self, guint index)
{
  WfRouteSession *route_session = wf_editor_get_route_session (self->editor);
  const guint n = wf_route_session_count_stops (route_session);
  const WfStop stop = wf_route_session_get_stop (route_session, index);
  const char *role = index == 0 ? _ ("Start") : index == n - 1 ? _ ("End") : _ ("Stop");
  const gboolean removable = stop.type != WF_STOP_NONE || n > 2;
  g_autofree char *text = wf_stop_describe (&stop, wf_editor_get_venue (self->editor));
  GtkEntry *entry = self->entries->pdata[index];

  wf_editable_show_text (entry, text);
  wf_widget_set_label (entry, role);
  wf_entry_show_placeholder (entry, role);
  if (removable == (gtk_entry_get_icon_name (entry, GTK_ENTRY_ICON_SECONDARY) != NULL))
    return;
  gtk_entry_set_icon_from_icon_name (entry, GTK_ENTRY_ICON_SECONDARY,
                                     removable ? "window-close-symbolic" : NULL);
  if (removable)
    gtk_entry_set_icon_tooltip_text (entry, GTK_ENTRY_ICON_SECONDARY, _ ("Remove"));
}

static void
show_stops (WfStopsEditor *self)
{
  WfRouteSession *route_session = wf_editor_get_route_session (self->editor);
  const guint n_stops = wf_route_session_count_stops (route_session);
  const guint n = wf_route_session_get_reach (route_session) > 0 ? 1 : n_stops;

  if (self->showing)
    return;
  self->showing = TRUE;
  while (self->entries->len < n_stops)
    add_row (self);

  /* Spare rows are hidden rather than destroyed, since one of them may be handling this very click. */
  for (guint i = 0; i < self->entries->len; i++) {
    GtkWidget *row = gtk_widget_get_parent (self->entries->pdata[i]);

    /* Reach has only a start, but the other rows keep their room so that its switch stays under the pointer.
     */
    gtk_widget_set_visible (row, i < n_stops);
    gtk_widget_set_sensitive (row, i < n);
    wf_widget_set_class (row, "start", i == 0);
    wf_widget_set_class (row, "end", i == n_stops - 1);
    if (i < n_stops)
      show_stop (self, i);
  }
  gtk_widget_set_sensitive (self->reverse_button, n > 1);
  gtk_widget_set_sensitive (self->stop_buttons, n > 1);
  gtk_widget_set_visible (self->order_button, n_stops > 3);
  set_suggesting (self, FALSE);
  self->highlighted = 0;
  self->showing = FALSE;
}

static void
add_stop_cb (WfStopsEditor *self)
{
  WfRouteSession *route_session = wf_editor_get_route_session (self->editor);

  wf_route_session_set_stop (route_session, wf_route_session_count_stops (route_session),
                             (WfStop){ WF_STOP_NONE });
  gtk_widget_grab_focus (GTK_WIDGET (self));
}

static void
reverse_cb (WfStopsEditor *self)
{
  wf_route_session_reverse (wf_editor_get_route_session (self->editor));
}

static void
editor_changed_cb (WfStopsEditor *self, WfChanged what)
{
  if (what & (WF_CHANGED_STOPS | WF_CHANGED_HISTORY))
    show_stops (self);
}

static gboolean
wf_stops_editor_grab_focus (GtkWidget *widget)
{
  WfStopsEditor *self = WF_STOPS_EDITOR (widget);
  const WfRouteSession *route_session = wf_editor_get_route_session (self->editor);

  /* A stop that was just added has no field yet. */
  show_stops (self);
  return gtk_widget_grab_focus (self->entries->pdata[wf_route_session_find_empty_stop (route_session) %
                                                     wf_route_session_count_stops (route_session)]);
}

static void
wf_stops_editor_get_property (GObject *object, guint id, GValue *value, GParamSpec *spec)
{
  g_value_set_boolean (value, WF_STOPS_EDITOR (object)->suggesting);
}

static void
wf_stops_editor_dispose (GObject *object)
{
  WF_STOPS_EDITOR (object)->showing = TRUE;
  G_OBJECT_CLASS (wf_stops_editor_parent_class)->dispose (object);
}

static void
wf_stops_editor_finalize (GObject *object)
{
  WfStopsEditor *self = WF_STOPS_EDITOR (object);

  g_array_unref (self->suggestions);
  g_ptr_array_unref (self->entries);
  g_object_unref (self->editor);
  G_OBJECT_CLASS (wf_stops_editor_parent_class)->finalize (object);
}

static void
wf_stops_editor_class_init (WfStopsEditorClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  object_class->get_property = wf_stops_editor_get_property;
  object_class->dispose = wf_stops_editor_dispose;
  object_class->finalize = wf_stops_editor_finalize;
  widget_class->grab_focus = wf_stops_editor_grab_focus;
  g_object_class_install_property (
      object_class, PROP_SUGGESTING,
      g_param_spec_boolean ("suggesting", NULL, NULL, FALSE, G_PARAM_READABLE | G_PARAM_STATIC_STRINGS));

  g_type_ensure (WF_TYPE_LIST);
  gtk_widget_class_set_template_from_resource (widget_class, WF_RESOURCES "/stops-editor.ui");
  gtk_widget_class_bind_template_child (widget_class, WfStopsEditor, rows);
  gtk_widget_class_bind_template_child (widget_class, WfStopsEditor, reverse_button);
  gtk_widget_class_bind_template_child (widget_class, WfStopsEditor, stop_buttons);
  gtk_widget_class_bind_template_child (widget_class, WfStopsEditor, order_button);
  gtk_widget_class_bind_template_child (widget_class, WfStopsEditor, suggestion_stack);
  gtk_widget_class_bind_template_child (widget_class, WfStopsEditor, no_match);
  gtk_widget_class_bind_template_child (widget_class, WfStopsEditor, list);
  gtk_widget_class_bind_template_callback (widget_class, reverse_cb);
  gtk_widget_class_bind_template_callback (widget_class, add_stop_cb);
}

static void
wf_stops_editor_init (WfStopsEditor *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  self->entries = g_ptr_array_new ();
  self->suggestions = WF_ARRAY_NEW (WfStop);
  wf_list_set_source (self->list, _ ("Suggestions"), &list_ops, self);
  wf_widget_on_focus_left (self, G_CALLBACK (show_stops), self);
}

GtkWidget *
wf_stops_editor_new (WfEditor *editor)
{
  WfStopsEditor *self = g_object_new (WF_TYPE_STOPS_EDITOR, NULL);

  self->editor = g_object_ref (editor);
  g_signal_connect_object (editor, "changed", G_CALLBACK (editor_changed_cb), self, G_CONNECT_SWAPPED);
  show_stops (self);
  return GTK_WIDGET (self);
}
