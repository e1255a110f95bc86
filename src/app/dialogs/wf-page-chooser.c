#include "app/dialogs/wf-page-chooser.h"

#include <glib/gi18n.h>

#include "app/state/wf-picture-load.h"
#include "app/system/wf-job.h"
#include "base/wf-array.h"
#include "render/map/wf-paint-picture.h"
#include "venue/edit/wf-floor-edit.h"

typedef struct {
  char *path;
  const WfPictureUse *use;
  GArray *pages, *unused_pages; /* Of int. */
  GWeakRef owner;

  GtkWindow *dialog;
  GtkStack *stack;
  GtkWidget *preview;
  GtkLabel *problem;
  GtkWidget *accept_button;
  GtkSpinButton *number;

  WfJob *job;
  WfJob *probing;
  WfPicture *picture; /* Of the page shown, once it has loaded. */
  gboolean accepts_when_loaded;
} Chooser;

static int
get_page (const Chooser *self)
{
  return g_array_index (self->pages, int, gtk_spin_button_get_value_as_int (self->number) - 1);
}

static WfFloorPicture
get_placement (const Chooser *self)
{
  return wf_picture_get_own_placement (self->picture, self->path, get_page (self));
}

static void
draw_cb (GtkDrawingArea *area, cairo_t *cr, int width, int height, gpointer data)
{
  const Chooser *self = data;
  WfViewport viewport = { .zoom = 1, .width_px = width, .height_px = height };

  if (self->picture == NULL)
    return;

  const WfFloorPicture placement = get_placement (self);

  wf_viewport_fit (&viewport, wf_floor_picture_get_box (&placement), 12);
  wf_paint_picture (cr, &viewport, &placement, self->picture, WF_QUALITY_QUICK);
}

static void
load_done (gpointer owner, gpointer work, const GError *error)
{
  Chooser *self = owner;

  if (error != NULL)
    gtk_label_set_text (self->problem, error->message);
  else
    self->picture = wf_picture_ref (((WfPictureLoad *) work)->picture);
  gtk_stack_set_visible_child_name (self->stack, error != NULL ? "problem" : "preview");
  gtk_widget_set_sensitive (self->accept_button, error == NULL);
  gtk_widget_queue_draw (self->preview);
  if (self->accepts_when_loaded && error == NULL)
    gtk_widget_activate (self->accept_button);
}

static const WfJobOps load_ops = { wf_picture_load_run, load_done, wf_picture_load_free };

static void
page_changed_cb (Chooser *self)
{
  wf_job_cancel (self->probing);
  g_clear_pointer (&self->picture, wf_picture_unref);
  self->accepts_when_loaded = FALSE;
  gtk_stack_set_visible_child_name (self->stack, "loading");
  gtk_widget_set_sensitive (self->accept_button, FALSE);
  wf_job_submit (self->job, wf_picture_load_new (self->path, get_page (self)));
}

static void
finish (Chooser *self, const WfFloorPicture *pages, guint n_pages, WfPicture *picture)
{
  g_autoptr (GtkWindow) dialog = g_object_ref (self->dialog);
  g_autoptr (GObject) owner = g_weak_ref_get (&self->owner);

  gtk_window_destroy (dialog);
  if (owner != NULL)
    self->use->ready (owner, pages, n_pages, picture);
}

static void
probe_done (gpointer owner, gpointer work, const GError *error)
{
  Chooser *self = owner;
  const WfPagesProbe *probe = work;

  if (error == NULL) {
    finish (self, WF_ARRAY_DATA (WfFloorPicture, probe->pages), probe->pages->len, NULL);
  } else {
    gtk_label_set_text (self->problem, error->message);
    gtk_stack_set_visible_child_name (self->stack, "problem");
  }
}

static const WfJobOps probe_ops = { wf_pages_probe_run, probe_done, wf_pages_probe_free };

static void
accept_all_cb (Chooser *self)
{
  wf_job_cancel (self->job);
  gtk_stack_set_visible_child_name (self->stack, "loading");
  wf_job_submit (self->probing, wf_pages_probe_new (self->path, self->unused_pages));
}

static void
accept_cb (Chooser *self)
{
  gtk_spin_button_update (self->number);
  self->accepts_when_loaded = wf_job_is_busy (self->job);
  if (self->picture == NULL)
    return;

  const WfFloorPicture placement = get_placement (self);

  finish (self, &placement, 1, self->picture);
}

static gboolean
key_pressed_cb (Chooser *self, guint keyval)
{
  if (keyval != GDK_KEY_Return && keyval != GDK_KEY_KP_Enter)
    return GDK_EVENT_PROPAGATE;
  accept_cb (self);
  return GDK_EVENT_STOP;
}

static void
unrealize_cb (Chooser *self)
{
  wf_job_cancel (self->job);
  wf_job_cancel (self->probing);
}

static void
chooser_free (gpointer data)
{
  Chooser *self = data;

  wf_job_close (self->job);
  wf_job_close (self->probing);
  g_array_unref (self->pages);
  g_array_unref (self->unused_pages);
  g_clear_pointer (&self->picture, wf_picture_unref);
  g_weak_ref_clear (&self->owner);
  g_free (self->path);
  g_free (self);
}

static void
offer_all_pages (Chooser *self, GtkButton *button)
{
  gtk_widget_set_visible (GTK_WIDGET (button), self->use->takes_many_pages && self->unused_pages->len > 1);
  if (self->unused_pages->len < self->pages->len)
    gtk_button_set_label (button, _ ("Use _All New Pages"));
  g_signal_connect_swapped (button, "clicked", G_CALLBACK (accept_all_cb), self);
}

void
wf_page_chooser_run (GtkWindow *parent, const char *path, GArray *pages, const WfPictureUse *use,
                     gpointer owner)
{
  g_autoptr (GtkBuilder) builder = gtk_builder_new_from_resource (WF_RESOURCES "/page-chooser.ui");
  g_autofree char *of_pages = g_strdup_printf (_ ("of %u"), pages->len);
  g_autofree char *name = g_filename_display_basename (path);
  Chooser *self = g_new (Chooser, 1);

  *self = (Chooser){
    .path = g_strdup (path),
    .use = use,
    .pages = g_array_ref (pages),
    .unused_pages =
        wf_floors_list_unused_pages (use->get_venue != NULL ? use->get_venue (owner) : NULL, path, pages),
    .dialog = GTK_WINDOW (gtk_builder_get_object (builder, "dialog")),
    .stack = GTK_STACK (gtk_builder_get_object (builder, "stack")),
    .preview = GTK_WIDGET (gtk_builder_get_object (builder, "preview")),
    .problem = GTK_LABEL (gtk_builder_get_object (builder, "problem")),
    .accept_button = GTK_WIDGET (gtk_builder_get_object (builder, "accept_button")),
    .number = GTK_SPIN_BUTTON (gtk_builder_get_object (builder, "number")),
    .job = wf_job_new (&load_ops, self),
    .probing = wf_job_new (&probe_ops, self),
  };
  g_weak_ref_init (&self->owner, owner);
  g_object_set_data_full (G_OBJECT (self->dialog), "wf-chooser", self, chooser_free);

  gtk_label_set_text (GTK_LABEL (gtk_builder_get_object (builder, "of_pages")), of_pages);
  gtk_spin_button_set_range (self->number, 1, pages->len);
  for (guint i = 0; i < pages->len && self->unused_pages->len > 0; i++) {
    if (g_array_index (pages, int, i) == g_array_index (self->unused_pages, int, 0))
      gtk_spin_button_set_value (self->number, i + 1);
  }
  offer_all_pages (self, GTK_BUTTON (gtk_builder_get_object (builder, "all_button")));
  gtk_drawing_area_set_draw_func (GTK_DRAWING_AREA (self->preview), draw_cb, self, NULL);
  g_signal_connect_swapped (self->number, "value-changed", G_CALLBACK (page_changed_cb), self);
  g_signal_connect_swapped (self->accept_button, "clicked", G_CALLBACK (accept_cb), self);
  g_signal_connect_swapped (gtk_builder_get_object (builder, "keys"), "key-pressed",
                            G_CALLBACK (key_pressed_cb), self);
  g_signal_connect_swapped (self->dialog, "unrealize", G_CALLBACK (unrealize_cb), self);
  page_changed_cb (self);
  gtk_window_set_title (self->dialog, name);
  gtk_window_set_transient_for (self->dialog, parent);
  gtk_window_present (self->dialog);
}
