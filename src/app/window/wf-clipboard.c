#include "app/window/wf-clipboard.h"

#include <gtk/gtk.h>

#include "app/commands/wf-edit-commands.h"

static GdkClipboard *
get_clipboard (void)
{
  return gdk_display_get_clipboard (gdk_display_get_default ());
}

void
wf_clipboard_copy (WfEditor *editor)
{
  g_autofree char *text = wf_command_copy (editor);

  gdk_clipboard_set_text (get_clipboard (), text);
}

void
wf_clipboard_cut (WfEditor *editor)
{
  gdk_clipboard_set_text (get_clipboard (), wf_command_cut (editor));
}

static void
clipboard_read_cb (GObject *clipboard, GAsyncResult *result, gpointer data)
{
  g_autoptr (WfEditor) editor = data;
  g_autofree char *text = gdk_clipboard_read_text_finish (GDK_CLIPBOARD (clipboard), result, NULL);

  wf_command_paste (editor, text != NULL ? text : "");
}

void
wf_clipboard_paste (WfEditor *editor)
{
  gdk_clipboard_read_text_async (get_clipboard (), NULL, clipboard_read_cb, g_object_ref (editor));
}
