#include "app/widgets/wf-toaster.h"

#include <glib/gi18n.h>

/* libadwaita 1.2 uses freed memory when a toast is dismissed while it is still sliding in. So a toast that is
 * showing is reworded rather than replaced, and is dismissed only once it is at rest. */
#define SLIDE_MS 1200

#define MESSAGE_S 5
#define OFFER_S 20

struct WfToaster {
  AdwToastOverlay *overlay;
  AdwToast *toast;
  guint sliding; /* A timer. */
  gboolean withdrawn;
};

WfToaster *
wf_toaster_new (AdwToastOverlay *overlay)
{
  return g_memdup2 (&(WfToaster){ overlay }, sizeof (WfToaster));
}

static void
forget_toast (WfToaster *self)
{
  if (self->toast != NULL)
    g_signal_handlers_disconnect_by_data (self->toast, self);
  g_clear_handle_id (&self->sliding, g_source_remove);
  g_clear_object (&self->toast);
}

void
wf_toaster_free (WfToaster *self)
{
  forget_toast (self);
  g_free (self);
}

static gboolean
at_rest_cb (gpointer data)
{
  WfToaster *self = data;

  self->sliding = 0;
  if (self->withdrawn)
    wf_toaster_withdraw (self);
  return G_SOURCE_REMOVE;
}

static void
show (WfToaster *self, const char *text, const char *button_label, const char *action, GVariant *target)
{
  g_autofree char *markup = g_markup_escape_text (text, -1);

  if (self->toast == NULL) {
    self->toast = adw_toast_new (markup);
    self->sliding = g_timeout_add_full (G_PRIORITY_LOW, SLIDE_MS, at_rest_cb, self, NULL);
    g_signal_connect_swapped (self->toast, "dismissed", G_CALLBACK (forget_toast), self);
  }
  self->withdrawn = FALSE;
  adw_toast_set_title (self->toast, markup);
  adw_toast_set_button_label (self->toast, button_label);
  adw_toast_set_timeout (self->toast, target != NULL ? OFFER_S : MESSAGE_S);

  /* GTK warns whenever an action has a target of the wrong type. */
  adw_toast_set_action_name (self->toast, NULL);
  adw_toast_set_action_target_value (self->toast, target);
  adw_toast_set_action_name (self->toast, action);

  /* Adding it again restarts its time. */
  adw_toast_overlay_add_toast (self->overlay, g_object_ref (self->toast));
}

void
wf_toaster_show (WfToaster *self, const char *text, gboolean undoable)
{
  show (self, text, undoable ? _ ("_Undo") : NULL, "editor.undo", NULL);
}

void
wf_toaster_offer (WfToaster *self, const char *text, const char *uri)
{
  show (self, text, _ ("_Open"), "win.show-uri", g_variant_new_string (uri));
}

void
wf_toaster_withdraw (WfToaster *self)
{
  if (self->toast == NULL)
    return;

  g_autoptr (AdwToast) toast = g_object_ref (self->toast);

  self->withdrawn = TRUE;
  adw_toast_set_button_label (toast, NULL);
  if (self->sliding == 0)
    adw_toast_dismiss (toast);
}
