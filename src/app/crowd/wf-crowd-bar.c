#include "app/crowd/wf-crowd-bar.h"

#include <glib/gi18n.h>

#include "app/crowd/wf-crowd-text.h"
#include "app/state/wf-crowd-camera.h"
#include "app/widgets/wf-widgets.h"

/* What the group's form offers in place of one person. */
#define SUGGESTED_GROUP 200

struct _WfWalkBar {
  AdwBin parent_instance;

  GtkButton *play_button;
  GtkLabel *position;
  GtkAdjustment *timeline;
  GtkLabel *length;
  GtkWidget *spinner;
  GtkLabel *speed;
  GtkLabel *status;
  GtkToggleButton *follow_button;
  GtkLabel *people;
  GtkPopover *group_popover;
  GtkWidget *group_form;
  GtkWidget *uncalibrated_note;
  GtkSpinButton *people_entry;
  GtkSpinButton *seed_entry;

  WfEditor *editor;
  gboolean showing;
};

G_DEFINE_FINAL_TYPE (WfWalkBar, wf_walk_bar, ADW_TYPE_BIN)

static void
show_timeline (WfWalkBar *self, const WfWalk *walk)
{
  const double upper = MAX (walk->length_s, walk->plan->trip->route->seconds);
  g_autofree char *position = wf_walk_format_time (walk, wf_walk_get_position (walk));
  g_autofree char *length = wf_walk_format_time (walk, walk->length_s);

  wf_label_show_text (self->position, position);
  wf_label_show_text (self->length, walk->outcome != NULL && wf_walk_is_calibrated (walk) ? length : NULL);
  gtk_widget_set_visible (self->spinner, walk->outcome == NULL);
  gtk_adjustment_configure (self->timeline, wf_walk_get_position (walk), 0,
                            walk->outcome != NULL ? walk->length_s : upper, upper / 100, upper / 10, 0);
}

static void
show_walk (WfWalkBar *self, const WfWalk *walk)
{
  g_autofree char *speed = g_strdup_printf (_ ("%u×"), walk->speed);
  g_autofree char *people = g_strdup_printf ("%u", walk->n_people);
  g_autofree char *status = wf_walk_describe (walk);

  self->showing = TRUE;
  wf_play_button_show (self->play_button, walk->is_playing);
  show_timeline (self, walk);
  wf_label_show_text (self->speed, speed);
  wf_label_show_text (self->people, people);
  if (!g_str_equal (gtk_label_get_label (self->status), status))
    gtk_label_set_markup (self->status, status);
  gtk_toggle_button_set_active (self->follow_button, walk->follows);

  /* Not when the popover opens: by then an entry has the focus, and would never learn that it lost it. */
  gtk_widget_set_sensitive (self->group_form, wf_walk_is_calibrated (walk));
  gtk_widget_set_visible (self->uncalibrated_note, !wf_walk_is_calibrated (walk));
  self->showing = FALSE;
}

static void
editor_changed_cb (WfWalkBar *self, WfChanged what)
{
  const WfWalk *walk = self->editor->walk;

  if (!(what & WF_CHANGED_WALK))
    return;
  if (wf_walk_is_open (walk))
    show_walk (self, walk);
  else if (wf_widget_holds_focus (self))
    gtk_widget_activate_action (GTK_WIDGET (self), "workspace.focus-canvas", NULL);
  gtk_widget_set_visible (GTK_WIDGET (self), wf_walk_is_open (walk));
}

static gboolean
scrub_cb (WfWalkBar *self, GtkScrollType scroll, double seconds)
{
  wf_walk_seek (self->editor->walk, seconds < gtk_adjustment_get_upper (self->timeline) ? seconds : INFINITY);
  return GDK_EVENT_STOP;
}

static void
follow_toggled_cb (WfWalkBar *self)
{
  if (!self->showing)
    wf_walk_set_follows (self->editor->walk, gtk_toggle_button_get_active (self->follow_button));
}

static void
group_shown_cb (WfWalkBar *self)
{
  const WfWalk *walk = self->editor->walk;

  gtk_spin_button_set_value (self->people_entry, walk->group_size > 1 ? walk->group_size : SUGGESTED_GROUP);
  gtk_spin_button_set_value (self->seed_entry, walk->seed);
  gtk_editable_select_region (GTK_EDITABLE (self->people_entry), 0, -1);
}

static void
send_cb (WfWalkBar *self)
{
  gtk_spin_button_update (self->people_entry);
  gtk_spin_button_update (self->seed_entry);
  gtk_popover_popdown (self->group_popover);
  wf_walk_send (self->editor->walk, (guint) gtk_spin_button_get_value (self->people_entry),
                (guint32) gtk_spin_button_get_value (self->seed_entry));
}

static void
wf_walk_bar_finalize (GObject *object)
{
  g_object_unref (WF_WALK_BAR (object)->editor);
  G_OBJECT_CLASS (wf_walk_bar_parent_class)->finalize (object);
}

static void
wf_walk_bar_class_init (WfWalkBarClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = wf_walk_bar_finalize;

  gtk_widget_class_set_template_from_resource (widget_class, WF_RESOURCES "/crowd-bar.ui");
  gtk_widget_class_bind_template_child (widget_class, WfWalkBar, play_button);
  gtk_widget_class_bind_template_child (widget_class, WfWalkBar, position);
  gtk_widget_class_bind_template_child (widget_class, WfWalkBar, timeline);
  gtk_widget_class_bind_template_child (widget_class, WfWalkBar, length);
  gtk_widget_class_bind_template_child (widget_class, WfWalkBar, spinner);
  gtk_widget_class_bind_template_child (widget_class, WfWalkBar, speed);
  gtk_widget_class_bind_template_child (widget_class, WfWalkBar, status);
  gtk_widget_class_bind_template_child (widget_class, WfWalkBar, follow_button);
  gtk_widget_class_bind_template_child (widget_class, WfWalkBar, people);
  gtk_widget_class_bind_template_child (widget_class, WfWalkBar, group_popover);
  gtk_widget_class_bind_template_child (widget_class, WfWalkBar, group_form);
  gtk_widget_class_bind_template_child (widget_class, WfWalkBar, uncalibrated_note);
  gtk_widget_class_bind_template_child (widget_class, WfWalkBar, people_entry);
  gtk_widget_class_bind_template_child (widget_class, WfWalkBar, seed_entry);
  gtk_widget_class_bind_template_callback (widget_class, scrub_cb);
  gtk_widget_class_bind_template_callback (widget_class, follow_toggled_cb);
  gtk_widget_class_bind_template_callback (widget_class, group_shown_cb);
  gtk_widget_class_bind_template_callback (widget_class, send_cb);
}

static void
set_up_entry (WfWalkBar *self, GtkSpinButton *entry, double least, double most)
{
  gtk_spin_button_set_range (entry, least, most);
  g_signal_connect_swapped (gtk_editable_get_delegate (GTK_EDITABLE (entry)), "activate",
                            G_CALLBACK (send_cb), self);
}

static void
wf_walk_bar_init (WfWalkBar *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  set_up_entry (self, self->people_entry, 1, WF_CROWD_MAX_PEOPLE);
  set_up_entry (self, self->seed_entry, 0, G_MAXUINT32);
}

GtkWidget *
wf_walk_bar_new (WfEditor *editor)
{
  WfWalkBar *self = g_object_new (WF_TYPE_WALK_BAR, NULL);

  self->editor = g_object_ref (editor);
  g_signal_connect_object (editor, "changed", G_CALLBACK (editor_changed_cb), self, G_CONNECT_SWAPPED);
  return GTK_WIDGET (self);
}
