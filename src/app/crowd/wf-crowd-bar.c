#include "app/crowd/wf-crowd-bar.h"

#include <glib/gi18n.h>

#include "app/crowd/wf-crowd-text.h"
#include "app/widgets/wf-widgets.h"

/* The size that the group's form suggests while there is only one walker. */
#define SUGGESTED_GROUP 200

struct _WfCrowdBar {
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

G_DEFINE_FINAL_TYPE (WfCrowdBar, wf_crowd_bar, ADW_TYPE_BIN)

static void
show_timeline (WfCrowdBar *self, const WfPlayback *playback)
{
  const double upper = MAX (playback->length_s, playback->query->trip->route->seconds);
  g_autofree char *position = wf_crowd_text_format_time (playback, wf_playback_get_position (playback));
  g_autofree char *length = wf_crowd_text_format_time (playback, playback->length_s);

  wf_label_show_text (self->position, position);
  wf_label_show_text (self->length,
                      playback->outcome != NULL && wf_playback_is_calibrated (playback) ? length : NULL);
  gtk_widget_set_visible (self->spinner, playback->outcome == NULL);
  gtk_adjustment_configure (self->timeline, wf_playback_get_position (playback), 0,
                            playback->outcome != NULL ? playback->length_s : upper, upper / 100, upper / 10,
                            0);
}

static void
show_crowd (WfCrowdBar *self, const WfPlayback *playback)
{
  g_autofree char *speed = g_strdup_printf (_ ("%u×"), playback->speed);
  g_autofree char *people = g_strdup_printf ("%u", playback->n_people);
  g_autofree char *status = wf_crowd_text_describe (playback);

  self->showing = TRUE;
  wf_play_button_show (self->play_button, playback->is_playing);
  show_timeline (self, playback);
  wf_label_show_text (self->speed, speed);
  wf_label_show_text (self->people, people);
  if (!g_str_equal (gtk_label_get_label (self->status), status))
    gtk_label_set_markup (self->status, status);
  gtk_toggle_button_set_active (self->follow_button, playback->follows);

  /* Not when the popover opens: by then an entry has the focus, and would never learn that it lost it. */
  gtk_widget_set_sensitive (self->group_form, wf_playback_is_calibrated (playback));
  gtk_widget_set_visible (self->uncalibrated_note, !wf_playback_is_calibrated (playback));
  self->showing = FALSE;
}

static void
editor_changed_cb (WfCrowdBar *self, WfChanged what)
{
  const WfPlayback *playback = wf_editor_get_playback (self->editor);

  if (!(what & WF_CHANGED_CROWD))
    return;
  if (wf_playback_is_open (playback))
    show_crowd (self, playback);
  else if (wf_widget_holds_focus (self))
    gtk_widget_activate_action (GTK_WIDGET (self), "workspace.focus-canvas", NULL);
  gtk_widget_set_visible (GTK_WIDGET (self), wf_playback_is_open (playback));
}

static gboolean
scrub_cb (WfCrowdBar *self, GtkScrollType scroll, double seconds)
{
  wf_crowd_player_seek (wf_editor_get_crowd_player (self->editor),
                        seconds < gtk_adjustment_get_upper (self->timeline) ? seconds : INFINITY);
  return GDK_EVENT_STOP;
}

static void
follow_toggled_cb (WfCrowdBar *self)
{
  if (!self->showing)
    wf_crowd_player_set_follows (wf_editor_get_crowd_player (self->editor),
                                 gtk_toggle_button_get_active (self->follow_button));
}

static void
group_shown_cb (WfCrowdBar *self)
{
  const WfPlayback *playback = wf_editor_get_playback (self->editor);

  gtk_spin_button_set_value (self->people_entry,
                             playback->group_size > 1 ? playback->group_size : SUGGESTED_GROUP);
  gtk_spin_button_set_value (self->seed_entry, playback->seed);
  gtk_editable_select_region (GTK_EDITABLE (self->people_entry), 0, -1);
}

static void
send_cb (WfCrowdBar *self)
{
  gtk_spin_button_update (self->people_entry);
  gtk_spin_button_update (self->seed_entry);
  gtk_popover_popdown (self->group_popover);
  wf_crowd_player_start (wf_editor_get_crowd_player (self->editor),
                         (guint) gtk_spin_button_get_value (self->people_entry),
                         (guint32) gtk_spin_button_get_value (self->seed_entry));
}

static void
wf_crowd_bar_finalize (GObject *object)
{
  g_object_unref (WF_CROWD_BAR (object)->editor);
  G_OBJECT_CLASS (wf_crowd_bar_parent_class)->finalize (object);
}

static void
wf_crowd_bar_class_init (WfCrowdBarClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = wf_crowd_bar_finalize;

  gtk_widget_class_set_template_from_resource (widget_class, WF_RESOURCES "/crowd-bar.ui");
  gtk_widget_class_bind_template_child (widget_class, WfCrowdBar, play_button);
  gtk_widget_class_bind_template_child (widget_class, WfCrowdBar, position);
  gtk_widget_class_bind_template_child (widget_class, WfCrowdBar, timeline);
  gtk_widget_class_bind_template_child (widget_class, WfCrowdBar, length);
  gtk_widget_class_bind_template_child (widget_class, WfCrowdBar, spinner);
  gtk_widget_class_bind_template_child (widget_class, WfCrowdBar, speed);
  gtk_widget_class_bind_template_child (widget_class, WfCrowdBar, status);
  gtk_widget_class_bind_template_child (widget_class, WfCrowdBar, follow_button);
  gtk_widget_class_bind_template_child (widget_class, WfCrowdBar, people);
  gtk_widget_class_bind_template_child (widget_class, WfCrowdBar, group_popover);
  gtk_widget_class_bind_template_child (widget_class, WfCrowdBar, group_form);
  gtk_widget_class_bind_template_child (widget_class, WfCrowdBar, uncalibrated_note);
  gtk_widget_class_bind_template_child (widget_class, WfCrowdBar, people_entry);
  gtk_widget_class_bind_template_child (widget_class, WfCrowdBar, seed_entry);
  gtk_widget_class_bind_template_callback (widget_class, scrub_cb);
  gtk_widget_class_bind_template_callback (widget_class, follow_toggled_cb);
  gtk_widget_class_bind_template_callback (widget_class, group_shown_cb);
  gtk_widget_class_bind_template_callback (widget_class, send_cb);
}

static void
set_up_entry (WfCrowdBar *self, GtkSpinButton *entry, double least, double most)
{
  gtk_spin_button_set_range (entry, least, most);
  g_signal_connect_swapped (gtk_editable_get_delegate (GTK_EDITABLE (entry)), "activate",
                            G_CALLBACK (send_cb), self);
}

static void
wf_crowd_bar_init (WfCrowdBar *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  set_up_entry (self, self->people_entry, 1, WF_CROWD_MAX_PEOPLE);
  set_up_entry (self, self->seed_entry, 0, G_MAXUINT32);
}

GtkWidget *
wf_crowd_bar_new (WfEditor *editor)
{
  WfCrowdBar *self = g_object_new (WF_TYPE_CROWD_BAR, NULL);

  self->editor = g_object_ref (editor);
  g_signal_connect_object (editor, "changed", G_CALLBACK (editor_changed_cb), self, G_CONNECT_SWAPPED);
  return GTK_WIDGET (self);
}
