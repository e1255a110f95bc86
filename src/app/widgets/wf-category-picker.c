#include "app/widgets/wf-category-picker.h"

#include <glib/gi18n.h>

#include "app/widgets/wf-widgets.h"
#include "render/drawing/wf-icon.h"

#define COLUMNS 6

struct _WfCategoryPicker {
  AdwBin parent_instance;
};

G_DEFINE_FINAL_TYPE (WfCategoryPicker, wf_category_picker, ADW_TYPE_BIN)

static guint picked_signal;

void
wf_category_picker_show (WfCategoryPicker *self, const char *category)
{
  for (GtkWidget *button = gtk_widget_get_first_child (adw_bin_get_child (ADW_BIN (self))); button != NULL;
       button = gtk_widget_get_next_sibling (button)) {
    const char *own = g_object_get_data (G_OBJECT (button), "category");

    wf_widget_set_class (button, "chosen", g_strcmp0 (own, category) == 0);
  }
}

static void
clicked_cb (GObject *button, WfCategoryPicker *self)
{
  g_signal_emit (self, picked_signal, 0, g_object_get_data (button, "category"));
}

static void
wf_category_picker_class_init (WfCategoryPickerClass *klass)
{
  picked_signal = g_signal_new ("picked", WF_TYPE_CATEGORY_PICKER, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                                G_TYPE_NONE, 1, G_TYPE_STRING);
  gtk_widget_class_set_css_name (GTK_WIDGET_CLASS (klass), "categorypicker");
}

static void
wf_category_picker_init (WfCategoryPicker *self)
{
  GtkWidget *grid =
      g_object_new (GTK_TYPE_GRID, "column-homogeneous", TRUE, "row-spacing", 2, "column-spacing", 2, NULL);
  const int n = (int) g_strv_length ((GStrv) wf_known_categories);

  for (int i = 0; i <= n; i++) {
    const char *category = i > 0 ? wf_known_categories[i - 1] : NULL;
    const char *icon_name = wf_category_get_icon_name (category);
    GtkWidget *button =
        wf_icon_button_new (icon_name, i > 0 ? wf_category_get_label (category) : _ ("No Category"));

    gtk_widget_set_css_classes (gtk_button_get_child (GTK_BUTTON (button)),
                                (const char *[]){ "row-icon", icon_name, NULL });
    gtk_widget_set_halign (gtk_button_get_child (GTK_BUTTON (button)), GTK_ALIGN_CENTER);
    gtk_widget_set_focus_on_click (button, FALSE);
    g_object_set_data (G_OBJECT (button), "category", (gpointer) category);
    g_signal_connect (button, "clicked", G_CALLBACK (clicked_cb), self);
    gtk_grid_attach (GTK_GRID (grid), button, i % COLUMNS, i / COLUMNS, 1, 1);
  }
  adw_bin_set_child (ADW_BIN (self), grid);
}
