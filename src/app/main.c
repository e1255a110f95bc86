/* The editor's entry point. */

#include <glib/gi18n.h>

#include "app/wf-application.h"
#include "base/wf-prefix.h"

int
main (int argc, char **argv)
{
  wf_prefix_start_locale ();
  g_set_application_name (_ ("Wayfinder"));

  /* The map is drawn by cairo either way, and without a GPU the default renderer takes 60 ms a frame. */
  if (!g_file_test ("/dev/dri", G_FILE_TEST_IS_DIR))
    g_setenv ("GSK_RENDERER", "cairo", FALSE);

  g_autoptr (GApplication) application = wf_application_new ();

  return g_application_run (application, argc, argv);
}
