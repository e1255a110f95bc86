#include "app/widgets/wf-popup.h"

#include "app/widgets/wf-widgets.h"

static gboolean
unparent_cb (gpointer popover)
{
  GtkWidget *focus = g_object_get_data (popover, "wf-focus");

  /* Unless the command took the focus, GTK would pass it on, perhaps to a field that takes the next tool key.
   */
  if (focus != NULL && gtk_widget_get_mapped (focus) && wf_widget_holds_focus (popover))
    gtk_widget_grab_focus (focus);
  if (gtk_widget_get_parent (popover) != NULL)
    gtk_widget_unparent (popover);
  return G_SOURCE_REMOVE;
}

/* The chosen action is found through the popover's parent, and only after it has closed. */
static void
closed_cb (GtkPopover *popover)
{
  g_idle_add_full (G_PRIORITY_HIGH, unparent_cb, g_object_ref (popover), g_object_unref);
}

void
wf_popup_show (GtkWidget *parent, GMenuModel *menu, WfPoint pixel)
{
  GtkWidget *popover = gtk_popover_menu_new_from_model (menu);
  GtkWidget *focus = gtk_root_get_focus (gtk_widget_get_root (parent));

  if (focus != NULL)
    g_object_set_data_full (G_OBJECT (popover), "wf-focus", g_object_ref (focus), g_object_unref);
  gtk_widget_set_parent (popover, parent);
  gtk_widget_set_halign (popover, GTK_ALIGN_START);
  gtk_popover_set_has_arrow (GTK_POPOVER (popover), FALSE);
  gtk_popover_set_pointing_to (GTK_POPOVER (popover), &(GdkRectangle){ (int) pixel.x, (int) pixel.y, 1, 1 });
  g_signal_connect (popover, "closed", G_CALLBACK (closed_cb), NULL);
  g_signal_connect_object (parent, "unrealize", G_CALLBACK (gtk_widget_unparent), popover, G_CONNECT_SWAPPED);
  gtk_popover_popup (GTK_POPOVER (popover));
}

gboolean
wf_popup_is_key (guint keyval, GdkModifierType state)
{
  return keyval == GDK_KEY_Menu || (keyval == GDK_KEY_F10 && (state & GDK_SHIFT_MASK));
}

static void
ask (gpointer controller, GtkWidget *target, WfPoint pixel)
{
  const WfPopupFunc *asked = g_object_get_data (controller, "wf-asked");

  (*asked) (gtk_event_controller_get_widget (controller), target, pixel);
}

static void
claim_cb (GtkGesture *click)
{
  gtk_gesture_set_state (click, GTK_EVENT_SEQUENCE_CLAIMED);
}

/* Not on the press, or the widget under the pointer would stay pressed. */
static void
released_cb (GtkGesture *click, int n_presses, double x, double y)
{
  GtkWidget *widget = gtk_event_controller_get_widget (GTK_EVENT_CONTROLLER (click));

  ask (click, gtk_widget_pick (widget, x, y, GTK_PICK_DEFAULT), (WfPoint){ x, y });
}

static gboolean
key_pressed_cb (GtkEventController *keys, guint keyval, guint keycode, GdkModifierType state)
{
  GtkWidget *widget = gtk_event_controller_get_widget (keys);
  GtkWidget *focus = gtk_root_get_focus (gtk_widget_get_root (widget));
  WfPoint pixel = { 0, 0 };

  if (!wf_popup_is_key (keyval, state))
    return GDK_EVENT_PROPAGATE;
  gtk_widget_translate_coordinates (focus, widget, 0, gtk_widget_get_height (focus), &pixel.x, &pixel.y);
  ask (keys, focus, pixel);
  return GDK_EVENT_STOP;
}

static void
listen_to (GtkWidget *widget, gpointer controller, WfPopupFunc asked)
{
  g_object_set_data_full (controller, "wf-asked", g_memdup2 (&asked, sizeof asked), g_free);
  gtk_widget_add_controller (widget, controller);
}

void
wf_popup_attach (GtkWidget *widget, WfPopupFunc asked)
{
  gpointer click = g_object_new (GTK_TYPE_GESTURE_CLICK, "button", GDK_BUTTON_SECONDARY, "propagation-phase",
                                 GTK_PHASE_CAPTURE, NULL);
  GtkEventController *keys = gtk_event_controller_key_new ();

  g_signal_connect (click, "pressed", G_CALLBACK (claim_cb), NULL);
  g_signal_connect (click, "released", G_CALLBACK (released_cb), NULL);
  g_signal_connect (keys, "key-pressed", G_CALLBACK (key_pressed_cb), NULL);
  listen_to (widget, click, asked);
  listen_to (widget, keys, asked);
}
