#include "app/files/wf-print.h"

#include <glib/gi18n.h>

#include "app/files/wf-printout.h"
#include "app/widgets/wf-standard-dialogs.h"

static gboolean
printing_run (gpointer printout, WfProgress *progress, GError **error)
{
  return wf_printout_prepare (printout, progress, error);
}

static void
printed_cb (WfHost *host, GtkPrintOperationResult result, GtkPrintOperation *operation)
{
  g_autoptr (GError) error = NULL;

  if (result == GTK_PRINT_OPERATION_RESULT_ERROR)
    gtk_print_operation_get_error (operation, &error);
  if (error != NULL)
    wf_dialog_tell_failure (GTK_WINDOW (host), _ ("Could Not Print"), error);
}

static void
printing_done (gpointer host, gpointer printout, const GError *error)
{
  if (error != NULL)
    return;

  g_autoptr (GtkPrintOperation) operation = wf_printout_new_operation (printout);

  g_signal_connect_object (operation, "done", G_CALLBACK (printed_cb), host, G_CONNECT_SWAPPED);
  gtk_print_operation_run (operation, GTK_PRINT_OPERATION_ACTION_PRINT_DIALOG, host, NULL);
}

static const WfJobOps printing_ops = { printing_run, printing_done, (GDestroyNotify) wf_printout_unref };

void
wf_print (WfHost *host)
{
  wf_host_focus_canvas (host);
  wf_host_submit (host, &printing_ops, wf_printout_new (wf_host_get_editor (host)),
                  _ ("Preparing to print…"));
}
