#include "app/canvas/wf-name-card.h"

#include <glib/gi18n.h>

#include "app/widgets/wf-category-picker.h"
#include "app/widgets/wf-widgets.h"
#include "venue/model/wf-category-guess.h"

#define GAP_PX 18
#define EDGE_PX 6

struct _WfNameCard {
  AdwBin parent_instance;

  GtkEditable *entry;
  WfCategoryPicker *picker;

  WfEditor *editor;
  WfId place;        /* WF_NO_ID while it is closed. */
  guint series;      /* Everything done here is one step. */
  guint first_state; /* The document's state when the card opened. */
  gboolean is_new;
  gboolean guesses_category;
  const char *usual_category; /* For a typed name that suggests none. */
};

G_DEFINE_FINAL_TYPE (WfNameCard, wf_name_card, ADW_TYPE_BIN)

static const WfPlace *
get_place (const WfNameCard *self)
{
  return wf_venue_get_place (wf_editor_get_venue (self->editor), self->place);
}

static void
close_card (WfNameCard *self)
{
  if (self->place == WF_NO_ID)
    return;
  self->place = WF_NO_ID;
  if (wf_widget_holds_focus (self))
    gtk_widget_activate_action (GTK_WIDGET (self), "workspace.focus-canvas", NULL);
  gtk_widget_hide (GTK_WIDGET (self));
}

static void
apply (WfNameCard *self, const WfPlace *place)
{
  wf_category_picker_show (self->picker, place->category);
  wf_venue_put (wf_editor_begin (self->editor, _ ("Rename Place")), WF_ITEM_PLACE, place);
  wf_document_commit_series (wf_editor_get_document (self->editor), self->series);
}

static void
name_changed_cb (WfNameCard *self)
{
  g_autofree char *name = g_strstrip (g_strdup (gtk_editable_get_text (self->entry)));

  if (get_place (self) == NULL || *name == '\0')
    return;

  WfPlace place = *get_place (self);

  place.name = name;
  if (self->guesses_category)
    place.category = wf_category_guess (name) != NULL ? wf_category_guess (name) : self->usual_category;
  apply (self, &place);
}

static void
category_picked_cb (WfNameCard *self, const char *category)
{
  if (get_place (self) == NULL)
    return;

  WfPlace place = *get_place (self);

  place.category = category;
  self->guesses_category = FALSE;
  apply (self, &place);
}

/* Escape takes back a renaming, or a new place that was given no name. */
static gboolean
key_pressed_cb (WfNameCard *self, guint keyval)
{
  const gboolean touched = wf_document_get_state (wf_editor_get_document (self->editor)) != self->first_state;

  if (keyval != GDK_KEY_Escape)
    return GDK_EVENT_PROPAGATE;
  close_card (self);
  if (self->is_new != touched)
    wf_editor_undo (self->editor);
  return GDK_EVENT_STOP;
}

static void
follow_place (WfNameCard *self)
{
  const WfViewport *viewport = wf_editor_get_viewport (self->editor);
  const WfPoint at = wf_viewport_to_screen (viewport, get_place (self)->at);
  GtkRequisition size;

  gtk_widget_get_preferred_size (adw_bin_get_child (ADW_BIN (self)), NULL, &size);

  const double below = at.y + GAP_PX;
  const double x = MIN (at.x - size.width / 2.0, viewport->width_px - size.width - EDGE_PX);
  const double y = below + size.height + EDGE_PX <= viewport->height_px ? below : at.y - GAP_PX - size.height;

  gtk_widget_set_margin_start (GTK_WIDGET (self), (int) MAX (x, EDGE_PX));
  gtk_widget_set_margin_top (GTK_WIDGET (self),
                             (int) MAX (MIN (y, viewport->height_px - size.height), EDGE_PX));
}

static void
open_cb (WfNameCard *self, WfId id, guint series)
{
  const WfPlace *place = wf_venue_get_place (wf_editor_get_venue (self->editor), id);

  self->place = WF_NO_ID;
  gtk_editable_set_text (self->entry,
                         series != 0 && g_str_equal (place->name, _ (WF_NEW_PLACE_NAME)) ? "" : place->name);
  self->usual_category =
      g_strcmp0 (place->category, wf_category_guess (place->name)) != 0 ? place->category : NULL;
  wf_category_picker_show (self->picker, place->category);
  self->place = id;
  self->is_new = self->guesses_category = series != 0;
  self->series = series != 0 ? series : wf_editor_new_series ();
  self->first_state = wf_document_get_state (wf_editor_get_document (self->editor));
  gtk_widget_show (GTK_WIDGET (self));
  follow_place (self);
  gtk_widget_grab_focus (GTK_WIDGET (self->entry));
}

static void
editor_changed_cb (WfNameCard *self, WfChanged what)
{
  if (get_place (self) == NULL || (what & (WF_CHANGED_TOOL | WF_CHANGED_SELECTION | WF_CHANGED_FLOOR)))
    close_card (self);
  else if (what & WF_CHANGED_VIEWPORT)
    follow_place (self);
}

/* The focus is on its way elsewhere and must not be redirected. */
static void
focus_left_cb (WfNameCard *self)
{
  self->place = WF_NO_ID;
  gtk_widget_hide (GTK_WIDGET (self));
}

static void
wf_name_card_finalize (GObject *object)
{
  g_object_unref (WF_NAME_CARD (object)->editor);
  G_OBJECT_CLASS (wf_name_card_parent_class)->finalize (object);
}

static void
wf_name_card_class_init (WfNameCardClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = wf_name_card_finalize;

  g_type_ensure (WF_TYPE_CATEGORY_PICKER);
  gtk_widget_class_set_template_from_resource (widget_class, WF_RESOURCES "/name-card.ui");
  gtk_widget_class_bind_template_child (widget_class, WfNameCard, entry);
  gtk_widget_class_bind_template_child (widget_class, WfNameCard, picker);
  gtk_widget_class_bind_template_callback (widget_class, name_changed_cb);
  gtk_widget_class_bind_template_callback (widget_class, category_picked_cb);
  gtk_widget_class_bind_template_callback (widget_class, key_pressed_cb);
  gtk_widget_class_bind_template_callback (widget_class, close_card);
}

static void
wf_name_card_init (WfNameCard *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  self->place = WF_NO_ID;
  wf_widget_on_focus_left (self, G_CALLBACK (focus_left_cb), self);
}

GtkWidget *
wf_name_card_new (WfEditor *editor)
{
  WfNameCard *self = g_object_new (WF_TYPE_NAME_CARD, NULL);

  self->editor = g_object_ref (editor);
  g_signal_connect_object (editor, "name-place", G_CALLBACK (open_cb), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (editor, "changed", G_CALLBACK (editor_changed_cb), self, G_CONNECT_SWAPPED);
  return GTK_WIDGET (self);
}
