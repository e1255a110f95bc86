#include "app/publish/wf-starts-dialog.h"

#include <glib/gi18n.h>

#include "app/widgets/wf-standard-dialogs.h"
#include "base/wf-array.h"
#include "privacy/wf-public-nodes.h"
#include "privacy/wf-starts.h"
#include "venue/model/wf-floor.h"
#include "venue/model/wf-visitor-starts.h"

#define MAX_ROWS 100
#define MAX_UNSCROLLED_ROWS 5
#define LIST_WIDTH_PX 420
#define LIST_HEIGHT_PX 340

static const WfRequest request;

typedef struct {
  const WfPlaceGroup *group;
  AdwActionRow *row; /* NULL for a group that is not asked about, and stays as it is. */
  GtkCheckButton *check;
} Choice;

typedef struct {
  WfEditor *editor;
  WfStartsFunc then;
  GtkWindow *parent;
  WfAreaExpansion *expansion;
  WfPublicNodes *public_nodes;
  AdwMessageDialog *dialog;
  GArray *choices;
} Question;

static Question *
question_new (GtkWindow *parent, WfEditor *editor, WfStartsFunc then)
{
  Question *self = g_new (Question, 1);

  *self = (Question){ g_object_ref (editor), then, parent,
                      wf_area_expansion_new (wf_editor_get_venue (editor), NULL) };
  self->public_nodes = wf_public_nodes_new (self->expansion, &request);
  self->choices = WF_ARRAY_NEW (Choice);
  return self;
}

static void
question_free (gpointer data)
{
  Question *self = data;

  g_array_unref (self->choices);
  wf_public_nodes_free (self->public_nodes);
  wf_area_expansion_free (self->expansion);
  g_object_unref (self->editor);
  g_free (self);
}

static gboolean
is_in_doubt (const Question *self, const WfPlaceGroup *group)
{
  return self->public_nodes->is_in_doubt[group->network];
}

/* A group that is in doubt is never ticked for the user, since it may be the staff's. */
static gboolean
is_chosen (const Question *self, const Choice *choice)
{
  if (choice->check != NULL)
    return gtk_check_button_get_active (choice->check);
  return !is_in_doubt (self, choice->group) &&
         wf_public_nodes_shows_group (self->public_nodes, choice->group);
}

static char *
describe (const Question *self, const WfPlaceGroup *group, gboolean is_public_anyway)
{
  const WfVenue *venue = self->expansion->drawn;
  const WfId floor = ((const WfPlace *) group->places->pdata[0])->floor;
  gboolean names_floor = wf_venue_count (venue, WF_ITEM_FLOOR) > 1;
  GString *text = g_string_new (NULL);

  for (guint i = 0; i < group->places->len; i++)
    names_floor = names_floor && ((const WfPlace *) group->places->pdata[i])->floor == floor;
  g_string_printf (text, ngettext ("%u place", "%u places", group->places->len), group->places->len);
  if (names_floor)
    g_string_append_printf (text, " · %s", wf_floor_get_label (wf_venue_get_floor (venue, floor)));
  if (is_public_anyway)
    g_string_append_printf (text, " · %s", _ ("Public too, since open paths lead here"));
  else if (group->has_entrance)
    g_string_append_printf (text, " · %s", _ ("Has an entrance"));
  return g_string_free (text, FALSE);
}

static void
refresh (Question *self)
{
  g_autoptr (WfDepthFirst) search = wf_depth_first_new (self->public_nodes->groups->open, WF_ALONG_ARROWS);
  gboolean any = FALSE;

  WF_ARRAY_FOREACH (const Choice, choice, self->choices) {
    if (!is_chosen (self, choice))
      continue;
    any = TRUE;
    WF_ARRAY_FOREACH (const guint32, door, choice->group->doors)
      wf_depth_first_explore (search, *door);
  }
  WF_ARRAY_FOREACH (const Choice, choice, self->choices) {
    if (choice->row == NULL)
      continue;

    const gboolean is_public_anyway =
        !is_chosen (self, choice) &&
        search->parent[g_array_index (choice->group->doors, guint32, 0)] != WF_NO_VERTEX;
    g_autofree char *subtitle = describe (self, choice->group, is_public_anyway);

    adw_action_row_set_subtitle (choice->row, subtitle);
    gtk_check_button_set_inconsistent (choice->check, is_public_anyway);
  }
  adw_message_dialog_set_response_enabled (self->dialog, "save", any);
}

static void
save_cb (Question *self)
{
  g_autoptr (GPtrArray) chosen = g_ptr_array_new ();

  WF_ARRAY_FOREACH (const Choice, choice, self->choices) {
    if (is_chosen (self, choice))
      g_ptr_array_add (chosen, (gpointer) choice->group);
  }

  g_autoptr (GPtrArray) starts = wf_starts_list (self->public_nodes->groups, chosen);

  wf_venue_set_starts (wf_editor_begin (self->editor, _ ("Choose Public Places")), (WfTexts) starts->pdata);
  wf_editor_commit (self->editor);
  self->then (self->parent);
}

static void
add_row (Question *self, GtkListBox *list, Choice *choice)
{
  g_autofree char *names = wf_place_group_describe (choice->group);
  const gboolean active = is_chosen (self, choice);

  choice->check = g_object_new (GTK_TYPE_CHECK_BUTTON, "active", active, "valign", GTK_ALIGN_CENTER, NULL);
  choice->row =
      g_object_new (ADW_TYPE_ACTION_ROW, "use-markup", FALSE, "activatable-widget", choice->check, NULL);
  adw_preferences_row_set_title (ADW_PREFERENCES_ROW (choice->row), names);
  adw_action_row_add_prefix (choice->row, GTK_WIDGET (choice->check));
  gtk_list_box_append (list, GTK_WIDGET (choice->row));
  g_signal_connect_swapped (choice->check, "toggled", G_CALLBACK (refresh), self);
}

static GtkWidget *
make_list (Question *self)
{
  const GPtrArray *groups = self->public_nodes->groups->groups;
  GtkWidget *list =
      g_object_new (GTK_TYPE_LIST_BOX, "selection-mode", GTK_SELECTION_NONE, "valign", GTK_ALIGN_START,
                    "margin-start", 2, "margin-end", 2, "margin-top", 2, "margin-bottom", 4, NULL);
  guint n_rows = 0;

  for (guint i = 0; i < groups->len; i++) {
    Choice choice = { groups->pdata[i] };

    if ((self->public_nodes->doubt == WF_DOUBT_NONE || is_in_doubt (self, choice.group)) &&
        n_rows++ < MAX_ROWS)
      add_row (self, GTK_LIST_BOX (list), &choice);
    g_array_append_val (self->choices, choice);
  }
  gtk_widget_add_css_class (list, "boxed-list");
  gtk_widget_set_size_request (list, LIST_WIDTH_PX, -1);
  if (n_rows <= MAX_UNSCROLLED_ROWS)
    return list;
  return g_object_new (GTK_TYPE_SCROLLED_WINDOW, "child", list, "hscrollbar-policy", GTK_POLICY_NEVER,
                       "min-content-height", LIST_HEIGHT_PX, "overlay-scrolling", FALSE, NULL);
}

/* Takes @self. */
static void
ask (Question *self)
{
  self->dialog = wf_dialog_new_question (
      self->parent, _ ("Which Places Are Public?"),
      _ ("Visitors cannot walk freely between these groups. Tick each group that is for visitors. The others "
         "stay off the page, the signs and the printed maps."));
  g_object_set_data_full (G_OBJECT (self->dialog), "wf-question", self, question_free);
  adw_message_dialog_set_extra_child (self->dialog, make_list (self));
  adw_message_dialog_add_response (self->dialog, "save", _ ("C_ontinue"));
  adw_message_dialog_set_response_appearance (self->dialog, "save", ADW_RESPONSE_SUGGESTED);
  g_signal_connect_swapped (self->dialog, "response::save", G_CALLBACK (save_cb), self);
  refresh (self);
  gtk_window_present (GTK_WINDOW (self->dialog));
}

void
wf_starts_dialog_run (GtkWindow *parent, WfEditor *editor, WfStartsFunc then)
{
  ask (question_new (parent, editor, then));
}

void
wf_starts_dialog_settle (GtkWindow *parent, WfEditor *editor, WfStartsFunc then)
{
  const WfHeader *header = wf_venue_get_header (wf_editor_get_venue (editor));
  Question *self =
      header->avoid != NULL || header->visitor_starts != NULL ? question_new (parent, editor, then) : NULL;

  if (self != NULL && self->public_nodes->doubt != WF_DOUBT_NONE) {
    ask (self);
    return;
  }
  g_clear_pointer (&self, question_free);
  then (parent);
}
