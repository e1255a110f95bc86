#include <glib/gi18n.h>

#include "app/files/wf-encoding-dialog.h"
#include "app/files/wf-import-report.h"
#include "app/state/wf-view.h"
#include "app/system/wf-workers.h"
#include "app/widgets/wf-standard-dialogs.h"
#include "app/widgets/wf-widgets.h"
#include "app/window/wf-window-private.h"
#include "base/wf-array.h"
#include "base/wf-error.h"
#include "formats/wf-formats.h"
#include "venue/edit/wf-copy.h"
#include "venue/model/wf-query.h"

typedef struct {
  char *path;
  WfVenue *into; /* NULL for a venue of its own. */
  gboolean may_ask;
  char *part;
  const char *encoding; /* Static; NULL until the user has been asked. */

  WfImportInputs inputs;
  GArray *parts; /* If the user is to choose among them; then there is no venue yet. */
  WfVenue *venue;
  WfGazetteer *gazetteer; /* For a venue of its own. */
  GPtrArray *notes;
  WfProblemCount problems;
} Importing;

static void
importing_clear (gpointer data)
{
  Importing *importing = data;

  g_clear_pointer (&importing->into, wf_venue_unref);
  wf_free_on_worker (importing->gazetteer, (GDestroyNotify) wf_gazetteer_free);
  wf_free_on_worker (importing->venue, (GDestroyNotify) wf_venue_unref);
  g_clear_pointer (&importing->parts, g_array_unref);
  wf_import_inputs_clear (&importing->inputs);
  g_ptr_array_unref (importing->notes);
  g_free (importing->part);
  g_free (importing->path);
}

static void
importing_unref (gpointer importing)
{
  g_rc_box_release_full (importing, importing_clear);
}

static void
start (WfWindow *self, const char *path, WfImportMode mode, gboolean may_ask, const char *part,
       const char *encoding)
{
  Importing *importing = g_rc_box_new (Importing);

  *importing = (Importing){
    g_strdup (path), mode == WF_IMPORT_INTO_OPEN ? wf_document_dup_snapshot (self->editor->document) : NULL,
    may_ask,         g_strdup (part),
    encoding,        .notes = g_ptr_array_new_null_terminated (0, g_free, TRUE),
  };
  wf_job_submit (self->importing, importing);
  wf_busy_watch (self->busy, self->importing, _ ("Importing…"), WF_BUSY_CANCELLABLE);
}

static WfImportMode
get_mode (const Importing *importing)
{
  return importing->into != NULL ? WF_IMPORT_INTO_OPEN : WF_IMPORT_AS_NEW;
}

static void
start_again (WfWindow *self, const Importing *earlier, const char *part)
{
  start (self, earlier->path, get_mode (earlier), FALSE, part, earlier->encoding);
}

static GArray *
list_parts (const char *path, const char *encoding)
{
  g_autoptr (GBytes) bytes = wf_format_load_source (path, NULL);
  const WfFormat *format = bytes != NULL ? wf_format_recognise (path, bytes) : NULL;
  g_autoptr (GArray) parts =
      format != NULL && format->list_parts != NULL
          ? format->list_parts (path, bytes, &(WfImportOptions){ .encoding = encoding })
          : NULL;

  return parts != NULL && parts->len > 1 ? g_steal_pointer (&parts) : NULL;
}

static gboolean
importing_run (gpointer work, WfProgress *progress, GError **error)
{
  Importing *self = work;
  const WfImportOptions options = { self->into, self->part, .encoding = self->encoding,
                                    .inputs = &self->inputs };

  self->parts = self->may_ask ? list_parts (self->path, self->encoding) : NULL;
  if (self->parts != NULL)
    return TRUE;
  self->venue = wf_format_import (NULL, self->path, &options, self->notes, progress, error);
  if (self->venue == NULL)
    return FALSE;
  if (self->into == NULL)
    self->gazetteer = wf_gazetteer_new (self->venue);

  WfProgress checking = { wf_progress_get_cancellable (progress) };
  g_autoptr (GPtrArray) problems = wf_check (self->venue, WF_UNITS_METRIC, &checking, error);

  if (problems != NULL)
    self->problems = wf_problems_count (problems);
  return problems != NULL;
}

static void
part_chosen_cb (WfWindow *self, const char *response, AdwMessageDialog *dialog)
{
  const Importing *importing = g_object_get_data (G_OBJECT (dialog), "wf-importing");
  const guint chosen =
      gtk_drop_down_get_selected (GTK_DROP_DOWN (adw_message_dialog_get_extra_child (dialog)));

  if (g_str_equal (response, "all"))
    start_again (self, importing, NULL);
  else if (g_str_equal (response, "one") && chosen < importing->parts->len)
    start_again (self, importing, g_array_index (importing->parts, WfImportPart, chosen).id);
}

static void
ask_which_part (WfWindow *self, Importing *importing)
{
  g_autofree char *body = g_strdup_printf (_ ("The feed has %u stations."), importing->parts->len);
  AdwMessageDialog *dialog = wf_dialog_new_question (GTK_WINDOW (self), _ ("Which Station?"), body);
  GtkStringList *names = gtk_string_list_new (NULL);

  WF_ARRAY_FOREACH (const WfImportPart, part, importing->parts)
    gtk_string_list_append (names, part->name);

  GtkWidget *choice = gtk_drop_down_new (
      G_LIST_MODEL (names), gtk_property_expression_new (GTK_TYPE_STRING_OBJECT, NULL, "string"));

  gtk_drop_down_set_enable_search (GTK_DROP_DOWN (choice), TRUE);
  wf_widget_set_label (choice, _ ("Station"));
  adw_message_dialog_set_extra_child (dialog, choice);
  adw_message_dialog_add_responses (dialog, "all", _ ("Import _All"), "one", _ ("_Import"), NULL);
  adw_message_dialog_set_response_appearance (dialog, "one", ADW_RESPONSE_SUGGESTED);
  adw_message_dialog_set_default_response (dialog, "one");
  g_object_set_data_full (G_OBJECT (dialog), "wf-importing", g_rc_box_acquire (importing), importing_unref);
  g_signal_connect_object (dialog, "response", G_CALLBACK (part_chosen_cb), self, G_CONNECT_SWAPPED);
  gtk_window_present (GTK_WINDOW (dialog));
}

static void
encoding_chosen_cb (WfWindow *self, const char *response, AdwMessageDialog *dialog)
{
  const Importing *importing = g_object_get_data (G_OBJECT (dialog), "wf-importing");

  start (self, importing->path, get_mode (importing), TRUE, NULL, wf_encoding_dialog_get_encoding (dialog));
}

/* Asks for the encoding if that is what is wrong. */
static void
handle_failure (WfWindow *self, Importing *importing, const GError *error)
{
  AdwMessageDialog *dialog =
      g_error_matches (error, WF_ERROR, WF_ERROR_ENCODING) && importing->inputs.undecodable != NULL
          ? wf_encoding_dialog_new (GTK_WINDOW (self), importing->path, importing->inputs.undecodable)
          : NULL;

  if (dialog == NULL) {
    wf_dialog_tell_failure (GTK_WINDOW (self), _ ("Could Not Import"), error);
    return;
  }
  if (importing->encoding != NULL)
    adw_message_dialog_format_body (dialog, _ ("%s, or choose another encoding."), error->message);
  g_object_set_data_full (G_OBJECT (dialog), "wf-importing", g_rc_box_acquire (importing), importing_unref);
  g_signal_connect_object (dialog, "response::import", G_CALLBACK (encoding_chosen_cb), self,
                           G_CONNECT_SWAPPED);
  gtk_window_present (GTK_WINDOW (dialog));
}

static void
show_problems_cb (WfWindow *self)
{
  if (self->workspace == NULL)
    return;
  gtk_toggle_button_set_active (self->sidebar_button, TRUE);
  wf_workspace_show_panel (self->workspace, "problems");
}

static void
report (WfWindow *self, const Importing *importing)
{
  AdwMessageDialog *dialog =
      wf_import_report_new (GTK_WINDOW (self), importing->path, importing->notes, importing->problems);

  g_signal_connect_object (dialog, "response::problems", G_CALLBACK (show_problems_cb), self,
                           G_CONNECT_SWAPPED);
  wf_dialog_present (dialog);
}

static void
adopt (WfWindow *self, gpointer data)
{
  Importing *importing = data;
  g_autoptr (WfEditor) editor = wf_editor_new (importing->venue, NULL);

  editor->gazetteer = g_steal_pointer (&importing->gazetteer);
  wf_window_set_editor (self, editor, NULL);
  report (self, importing);
}

static guint
count_on_floor (const WfVenue *venue, WfId floor)
{
  return wf_query_count (venue, WF_ITEM_NODE, floor, WF_BOX_ALL) +
         wf_query_count (venue, WF_ITEM_PLACE, floor, WF_BOX_ALL);
}

/* Stays on this floor if it gained something, and otherwise goes to the one that gained most. */
static void
show_what_arrived (WfEditor *editor, const WfVenue *before)
{
  WfId best = editor->floor;
  guint most = 0;

  WF_FOREACH (WfFloor, floor, editor->venue, WF_ITEM_FLOOR) {
    const guint now = count_on_floor (editor->venue, floor->id);
    const guint gained = now - MIN (count_on_floor (before, floor->id), now);

    if (gained > most || (gained > 0 && floor->id == editor->floor)) {
      best = floor->id;
      most = floor->id == editor->floor ? G_MAXUINT : gained;
    }
  }
  wf_editor_set_floor (editor, best);
  wf_view_fit (editor);
}

static void
importing_done (gpointer owner, gpointer work, const GError *error)
{
  WfWindow *self = owner;
  Importing *importing = work;

  if (error != NULL) {
    handle_failure (self, importing, error);
  } else if (importing->parts != NULL) {
    ask_which_part (self, importing);
  } else if (importing->into == NULL) {
    wf_window_guard_unsaved (self, (WfContinuation){ adopt, g_rc_box_acquire (importing), importing_unref });
  } else if (!wf_venue_is_same (importing->into, self->editor->venue)) {
    /* Taking this answer would undo what was edited meanwhile. */
    start_again (self, importing, importing->part);
  } else {
    wf_copy_assign (wf_editor_begin (self->editor, _ ("Import")), importing->venue);
    wf_document_commit (self->editor->document);
    show_what_arrived (self->editor, importing->into);
    report (self, importing);
  }
}

const WfJobOps wf_window_importing_ops = { importing_run, importing_done, importing_unref };

void
wf_window_import (WfWindow *self, const char *path, WfImportMode mode)
{
  start (self, path, mode, TRUE, NULL, NULL);
}

static void
file_chosen_cb (gpointer self, const char *path, GtkFileChooser *chooser)
{
  if (path != NULL)
    wf_window_import (self, path, WF_IMPORT_INTO_OPEN);
}

void
wf_window_choose_import (WfWindow *self)
{
  wf_workspace_focus_canvas (self->workspace);
  wf_file_chooser_run (wf_file_chooser_new (GTK_WINDOW (self), _ ("Import into This Venue"),
                                            GTK_FILE_CHOOSER_ACTION_OPEN, WF_FILES_IMPORTS,
                                            wf_window_get_nearby_file (self)),
                       file_chosen_cb, self);
}
