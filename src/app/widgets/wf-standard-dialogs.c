#include "app/widgets/wf-standard-dialogs.h"

#include <glib/gi18n.h>

#include "app/widgets/wf-widgets.h"
#include "formats/wf-formats.h"
#include "picture/wf-picture.h"

#define NOTES_WIDTH_PX 380
#define NOTES_HEIGHT_PX 320
#define MAX_UNSCROLLED_NOTES 7

typedef struct {
  WfChosenFunc chosen;
  GWeakRef owner;
} Waiter;

void
wf_dialog_present (AdwMessageDialog *dialog)
{
  GtkWindow *window = GTK_WINDOW (dialog);

  gtk_window_present (window);
  gtk_window_set_focus (window, gtk_window_get_default_widget (window));
}

static void
tell (GtkWindow *parent, const char *heading, const char *body, GtkWidget *extra)
{
  AdwMessageDialog *dialog = ADW_MESSAGE_DIALOG (adw_message_dialog_new (parent, heading, body));

  adw_message_dialog_set_extra_child (dialog, extra);
  adw_message_dialog_add_response (dialog, "close", _ ("_Close"));
  adw_message_dialog_set_default_response (dialog, "close");
  wf_dialog_present (dialog);
}

void
wf_dialog_tell (GtkWindow *parent, const char *heading, const char *body)
{
  g_autofree char *valid = g_utf8_make_valid (body, -1);

  tell (parent, heading, valid, NULL);
}

void
wf_dialog_tell_notes (GtkWindow *parent, const char *heading, const GPtrArray *notes)
{
  GtkWidget *lines = gtk_box_new (GTK_ORIENTATION_VERTICAL, 8);

  for (guint i = 0; i < notes->len; i++)
    gtk_box_append (GTK_BOX (lines), wf_wrapped_label_new (notes->pdata[i], NULL));
  gtk_widget_set_size_request (lines, NOTES_WIDTH_PX, -1);
  tell (parent, heading, NULL,
        notes->len <= MAX_UNSCROLLED_NOTES
            ? lines
            : g_object_new (GTK_TYPE_SCROLLED_WINDOW, "child", lines, "hscrollbar-policy", GTK_POLICY_NEVER,
                            "min-content-height", NOTES_HEIGHT_PX, "overlay-scrolling", FALSE, NULL));
}

void
wf_dialog_tell_failure (GtkWindow *parent, const char *heading, const GError *error)
{
  if (!g_error_matches (error, G_IO_ERROR, G_IO_ERROR_CANCELLED))
    wf_dialog_tell (parent, heading, error->message);
}

AdwMessageDialog *
wf_dialog_new_question (GtkWindow *parent, const char *heading, const char *body)
{
  AdwMessageDialog *dialog = ADW_MESSAGE_DIALOG (adw_message_dialog_new (parent, heading, body));

  adw_message_dialog_add_response (dialog, "cancel", _ ("_Cancel"));
  adw_message_dialog_set_close_response (dialog, "cancel");
  return dialog;
}

static void
add_filter (GtkFileChooser *chooser, const char *name, WfFileKinds kinds)
{
  g_autoptr (GtkFileFilter) filter = gtk_file_filter_new ();

  gtk_file_filter_set_name (filter, name);
  if (kinds == 0)
    gtk_file_filter_add_pattern (filter, "*");
  if (kinds & WF_FILES_VENUES)
    gtk_file_filter_add_suffix (filter, "json");
  for (const char *const *type = wf_picture_media_types (); (kinds & WF_FILES_PICTURES) && *type != NULL;
       type++)
    gtk_file_filter_add_mime_type (filter, *type);
  for (const WfFormat *const *format = wf_format_list (); (kinds & WF_FILES_IMPORTS) && *format != NULL;
       format++) {
    for (const char *const *suffix = (*format)->suffixes; (*format)->read != NULL && *suffix != NULL;
         suffix++)
      gtk_file_filter_add_suffix (filter, *suffix + 1);
  }

  /* A GTFS folder is chosen by one of its files. */
  if (kinds & WF_FILES_IMPORTS)
    gtk_file_filter_add_suffix (filter, "txt");
  gtk_file_chooser_add_filter (chooser, filter);
}

GtkFileChooser *
wf_file_chooser_new (GtkWindow *parent, const char *title, GtkFileChooserAction action, WfFileKinds kinds,
                     const char *near)
{
  static const char *const names[] = {
    [WF_FILES_VENUES] = N_ ("Venues"),
    [WF_FILES_PICTURES] = N_ ("Pictures and Plans"),
    [WF_FILES_IMPORTS] = N_ ("Graphs, Maps and Lists of Places"),
    [WF_FILES_VENUES | WF_FILES_PICTURES | WF_FILES_IMPORTS] = N_ ("All That Wayfinder Opens"),
  };
  GtkFileChooser *chooser =
      GTK_FILE_CHOOSER (gtk_file_chooser_native_new (title, parent, action, NULL, NULL));
  g_autofree char *folder = near != NULL ? g_path_get_dirname (near) : NULL;

  gtk_native_dialog_set_modal (GTK_NATIVE_DIALOG (chooser), TRUE);
  if (kinds != 0) {
    add_filter (chooser, _ (names[kinds]), kinds);
    add_filter (chooser, _ ("All Files"), 0);
  }
  if (folder != NULL && g_file_test (folder, G_FILE_TEST_IS_DIR)) {
    g_autoptr (GFile) file = g_file_new_for_path (folder);

    gtk_file_chooser_set_current_folder (chooser, file, NULL);
  }
  return chooser;
}

static void
response_cb (GtkFileChooser *chooser, int response, Waiter *waiter)
{
  g_autoptr (GObject) owner = g_weak_ref_get (&waiter->owner);
  g_autoptr (GFile) file = response == GTK_RESPONSE_ACCEPT ? gtk_file_chooser_get_file (chooser) : NULL;
  const char *path = file != NULL ? g_file_peek_path (file) : NULL;

  if (file != NULL && path == NULL)
    wf_dialog_tell (gtk_native_dialog_get_transient_for (GTK_NATIVE_DIALOG (chooser)), _ ("Not a Local File"),
                    _ ("Wayfinder works with files on this computer or on a mounted drive."));
  if (owner != NULL)
    waiter->chosen (owner, path, chooser);
  g_weak_ref_clear (&waiter->owner);
  g_free (waiter);
  g_object_unref (chooser);
}

void
wf_file_chooser_run (GtkFileChooser *chooser, WfChosenFunc chosen, gpointer owner)
{
  Waiter *waiter = g_new0 (Waiter, 1);

  waiter->chosen = chosen;
  g_weak_ref_init (&waiter->owner, owner);
  g_signal_connect (chooser, "response", G_CALLBACK (response_cb), waiter);
  gtk_native_dialog_show (GTK_NATIVE_DIALOG (chooser));
}
