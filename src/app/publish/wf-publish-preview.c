#include "app/publish/wf-publish-preview.h"

#include <glib/gi18n.h>

#include "app/widgets/wf-widgets.h"
#include "base/wf-array.h"
#include "privacy/wf-public-venue.h"
#include "render/drawing/wf-pen.h"
#include "render/plan/wf-public-picture.h"
#include "venue/model/wf-floor.h"

#define SIDE_PX 1600
#define THUMBNAIL_PX 130

typedef struct {
  char *floor_name;
  GdkTexture *texture;
} Preview;

static void
preview_clear (gpointer data)
{
  Preview *self = data;

  g_free (self->floor_name);
  g_object_unref (self->texture);
}

static GdkTexture *
make_texture (cairo_surface_t *image)
{
  const int height = cairo_image_surface_get_height (image), stride = cairo_image_surface_get_stride (image);
  g_autoptr (GBytes) pixels = g_bytes_new (cairo_image_surface_get_data (image), (gsize) stride * height);

  return gdk_memory_texture_new (cairo_image_surface_get_width (image), height, GDK_MEMORY_DEFAULT, pixels,
                                 stride);
}

static gboolean
has_private_item (const WfVenue *venue, const WfVenue *public, WfId floor)
{
  WF_FOREACH (WfPlace, place, venue, WF_ITEM_PLACE) {
    if (place->floor == floor && wf_venue_get_place (public, place->id) == NULL)
      return TRUE;
  }
  WF_FOREACH (WfArea, area, venue, WF_ITEM_AREA) {
    if (area->floor == floor && wf_venue_get_area (public, area->id) == NULL)
      return TRUE;
  }
  return FALSE;
}

GArray *
wf_publish_preview_make (const WfVenue *venue, const WfRequest *request, const WfProgress *progress)
{
  g_autoptr (WfVenue) public = wf_public_extract (venue, request, NULL);
  g_autoptr (GArray) floors = wf_venue_list (public, WF_ITEM_FLOOR);
  GArray *previews = WF_ARRAY_NEW (Preview);

  g_array_set_clear_func (previews, preview_clear);
  WF_ARRAY_FOREACH (const WfId, id, floors) {
    const WfFloor *floor = wf_venue_get_floor (venue, *id);
    WfProgress loading = { .cancellable = wf_progress_get_cancellable (progress) };
    g_autoptr (WfPicture) source =
        floor->picture.path != NULL && has_private_item (venue, public, *id)
            ? wf_picture_load (floor->picture.path, floor->picture.page, &loading, NULL)
            : NULL;
    g_autoptr (WfPublicPicture) picture =
        source != NULL ? wf_public_picture_new (venue, public, *id, source, progress) : NULL;
    g_autoptr (cairo_surface_t) image =
        picture != NULL ? wf_public_picture_rasterise (picture, SIDE_PX, INFINITY) : NULL;

    if (image != NULL && cairo_surface_status (image) == CAIRO_STATUS_SUCCESS)
      g_array_append_vals (previews,
                           &(Preview){ g_strdup (wf_floor_get_label (floor)), make_texture (image) }, 1);
  }
  return previews;
}

static void
enlarge_cb (GtkWidget *button, GdkPaintable *texture)
{
  GtkWindow *window =
      g_object_new (GTK_TYPE_WINDOW, "title", gtk_widget_get_tooltip_text (button), "transient-for",
                    gtk_widget_get_root (button), "modal", TRUE, "destroy-with-parent", TRUE, "default-width",
                    960, "default-height", 640, "titlebar", gtk_header_bar_new (), "child",
                    gtk_picture_new_for_paintable (texture), NULL);
  GtkEventController *keys = gtk_shortcut_controller_new ();

  gtk_shortcut_controller_add_shortcut (
      GTK_SHORTCUT_CONTROLLER (keys),
      gtk_shortcut_new (gtk_keyval_trigger_new (GDK_KEY_Escape, 0), gtk_named_action_new ("window.close")));
  gtk_widget_add_controller (GTK_WIDGET (window), keys);
  gtk_window_present (window);
}

GtkWidget *
wf_publish_preview_widget_new (const GArray *previews)
{
  GtkBox *row = g_object_new (GTK_TYPE_BOX, "spacing", 6, "halign", GTK_ALIGN_CENTER, NULL);

  WF_ARRAY_FOREACH (const Preview, preview, previews) {
    g_autofree char *title = g_strdup_printf (_ ("“%s” as Visitors See It"), preview->floor_name);
    GtkWidget *image =
        g_object_new (GTK_TYPE_IMAGE, "paintable", preview->texture, "pixel-size", THUMBNAIL_PX, NULL);
    GtkWidget *button =
        g_object_new (GTK_TYPE_BUTTON, "child", image, "tooltip-text", title, "has-frame", FALSE, NULL);

    wf_widget_set_label (button, title);
    g_signal_connect_object (button, "clicked", G_CALLBACK (enlarge_cb), preview->texture, 0);
    gtk_box_append (row, button);
  }
  return g_object_new (GTK_TYPE_SCROLLED_WINDOW, "child", row, "vscrollbar-policy", GTK_POLICY_NEVER, NULL);
}
