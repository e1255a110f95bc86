#include <string.h>

#include "formats/wf-formats.h"
#include "support/wf-test-files.h"
#include "support/wf-test-program.h"
#include "support/wf-test-venue.h"

#define RUN(...) wf_test_run (WF_TEXTS (__VA_ARGS__))

static void
assert_holds (const char *text, const char *part)
{
  if (strstr (text, part) == NULL)
    g_assert_cmpstr (text, ==, part);
}

static void
test_graphviz (void)
{
  g_autofree char *description = g_strnfill (40000, 'x');
  g_autofree char *more = g_strdup_printf (
      "'places':[{'id':'a','name':'R&amp;D \\'1\\' \\\\N\\\\','description':'%s','x':0,'y':0,'access':[1]}]",
      description);
  g_autoptr (WfVenue) venue =
      wf_test_sketch ("0,0 100,0 100,50", "1>2{'seconds':0.123456789012} 2-3{'seconds':1e-7}", more);
  g_autofree char *folder = wf_test_make_folder ();
  g_autofree char *path = g_build_filename (folder, "out.dot", NULL);
  g_autoptr (GPtrArray) notes = g_ptr_array_new_with_free_func (g_free);

  if (wf_test_skip_without ("gvpr"))
    return;
  g_assert_true (wf_format_export (wf_format_find ("dot"), venue,
                                   &(WfExportOptions){ &(WfRequest){ WF_BY_TIME } }, path, notes, NULL));

  g_autofree char *arcs = RUN ("gvpr", "E { printf (\"%s>%s %s;\", tail.name, head.name, weight) }", path);
  g_autofree char *positions = RUN ("neato", "-n", "-Gnotranslate=true", "-Tplain", path);
  g_autofree char *drawing = RUN ("dot", "-Tsvg", path);

  g_assert_cmpstr (arcs, ==, "1>2 0.123456789012;2>3 1e-07;3>2 1e-07;");
  assert_holds (positions, "node 3 1.3889 -0.69444 ");
  assert_holds (drawing, ">R&amp;amp;D &quot;1&quot; \\N\\<");
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, G_TEST_OPTION_ISOLATE_DIRS, NULL);
  g_test_add_func ("/dot/graphviz", test_graphviz);
  return g_test_run ();
}
