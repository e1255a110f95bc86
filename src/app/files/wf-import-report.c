#include "app/files/wf-import-report.h"

#include <glib/gi18n.h>

#include "app/widgets/wf-widgets.h"

#define WIDTH_PX 380
#define NOTES_HEIGHT_PX 240
#define MAX_UNSCROLLED_NOTES 8

static char *
describe_problems (WfProblemCount count)
{
  const guint n = count.n_errors + count.n_warnings;

  if (n == 0)
    return g_strdup (_ ("The map has no problems."));
  if (count.n_errors == 0)
    return g_strdup_printf (ngettext ("There is %u problem to look at, but it is only a warning.",
                                      "There are %u problems to look at, but they are only warnings.", n),
                            n);
  if (count.n_warnings == 0)
    return g_strdup_printf (ngettext ("%u problem leaves places without a route.",
                                      "%u problems leave places without a route.", n),
                            n);

  g_autofree char *errors =
      g_strdup_printf (ngettext ("%u of them leaves places without a route.",
                                 "%u of them leave places without a route.", count.n_errors),
                       count.n_errors);

  /* Translators: the text is "2 of them leave places without a route." */
  return g_strdup_printf (
      ngettext ("There is %u problem to look at. %s", "There are %u problems to look at. %s", n), n, errors);
}

static GtkWidget *
make_details (const GPtrArray *notes)
{
  GtkWidget *lines = gtk_box_new (GTK_ORIENTATION_VERTICAL, 6);

  gtk_box_append (GTK_BOX (lines), wf_line_label_new (_ ("Details"), "caption-heading"));
  for (guint i = 1; i < notes->len; i++)
    gtk_box_append (GTK_BOX (lines), wf_wrapped_label_new (notes->pdata[i], "caption"));
  gtk_widget_set_size_request (lines, WIDTH_PX, -1);
  gtk_widget_set_margin_top (lines, 8);
  if (notes->len <= MAX_UNSCROLLED_NOTES)
    return lines;
  return g_object_new (GTK_TYPE_SCROLLED_WINDOW, "child", lines, "hscrollbar-policy", GTK_POLICY_NEVER,
                       "min-content-height", NOTES_HEIGHT_PX, "overlay-scrolling", FALSE, NULL);
}

AdwMessageDialog *
wf_import_report_new (GtkWindow *parent, const char *path, const GPtrArray *notes, WfProblemCount count)
{
  g_autofree char *name = g_filename_display_basename (path);
  g_autofree char *heading = g_strdup_printf (_ ("Imported “%s”"), name);
  g_autofree char *problems = describe_problems (count);
  g_autofree char *body = g_strjoin ("\n\n", notes->pdata[0], problems, NULL);
  AdwMessageDialog *dialog = ADW_MESSAGE_DIALOG (adw_message_dialog_new (parent, heading, body));

  if (notes->len > 1)
    adw_message_dialog_set_extra_child (dialog, make_details (notes));
  adw_message_dialog_add_response (dialog, "close", _ ("_Close"));
  adw_message_dialog_set_default_response (dialog, "close");
  if (count.n_errors + count.n_warnings > 0) {
    adw_message_dialog_add_response (dialog, "problems", _ ("Show _Problems"));
    adw_message_dialog_set_response_appearance (dialog, "problems", ADW_RESPONSE_SUGGESTED);
    adw_message_dialog_set_default_response (dialog, "problems");
  }
  return dialog;
}
