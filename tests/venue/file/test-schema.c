#include <gio/gio.h>

#include "support/wf-test-awkward.h"
#include "support/wf-test-files.h"
#include "support/wf-test-venue.h"

/* Debian's own, since one from pyenv would not see its modules. */
#define PYTHON "/usr/bin/python3"

static gboolean
run_python (GPtrArray *arguments)
{
  g_ptr_array_insert (arguments, 0, g_strdup (PYTHON));

  g_autoptr (GSubprocess) python =
      g_subprocess_newv ((const char *const *) arguments->pdata,
                         G_SUBPROCESS_FLAGS_STDOUT_SILENCE | G_SUBPROCESS_FLAGS_STDERR_SILENCE, NULL);

  return python != NULL && g_subprocess_wait_check (python, NULL, NULL);
}

static GPtrArray *
start_arguments (void)
{
  GPtrArray *arguments = g_ptr_array_new_null_terminated (8, g_free, TRUE);

  g_ptr_array_add (arguments, g_strdup ("-m"));
  g_ptr_array_add (arguments, g_strdup ("jsonschema"));
  return arguments;
}

static gboolean
has_validator (void)
{
  g_autoptr (GPtrArray) arguments = start_arguments ();

  g_ptr_array_add (arguments, g_strdup ("--version"));
  if (run_python (arguments))
    return TRUE;
  g_test_skip ("It needs Python's jsonschema");
  return FALSE;
}

/* Takes @path. */
static void
add_instance (GPtrArray *arguments, char *path)
{
  g_ptr_array_add (arguments, g_strdup ("-i"));
  g_ptr_array_add (arguments, path);
}

static gboolean
validate (GPtrArray *arguments)
{
  g_ptr_array_add (arguments, g_test_build_filename (G_TEST_DIST, "..", "data", "venue.schema.json", NULL));
  return run_python (arguments);
}

static void
test_accepts_what_is_written (void)
{
  if (!has_validator ())
    return;

  g_autoptr (GPtrArray) arguments = start_arguments ();
  g_autoptr (GRand) rand = g_rand_new_with_seed (1);
  g_autofree char *folder = wf_test_make_folder ();

  add_instance (arguments, g_test_build_filename (G_TEST_DIST, "..", "maps", "park.venue.json", NULL));
  add_instance (arguments, g_test_build_filename (G_TEST_DIST, "..", "maps", "clinic.venue.json", NULL));
  add_instance (arguments,
                g_test_build_filename (G_TEST_DIST, "venue", "files", "version-1.venue.json", NULL));
  add_instance (arguments,
                g_test_build_filename (G_TEST_DIST, "venue", "files", "version-2.venue.json", NULL));
  for (int i = 0; i < 20; i++) {
    g_autoptr (WfVenue) venue = wf_test_make_awkward_venue (rand);
    g_autofree char *text = wf_test_write_venue (venue);
    g_autofree char *name = g_strdup_printf ("%d.json", i);

    add_instance (arguments, wf_test_put_file (folder, name, text));
  }
  g_assert_true (validate (arguments));
}

static void
test_refuses_what_is_wrong (void)
{
  static const char *const wrong[] = {
    "'nodes': [{'id': 1, 'x': 0}]",
    "'links': [{'from': 1, 'to': 2, 'kind': 'slide'}]",
    "'floors': [{'id': 'G', 'scale': 0}]",
  };
  g_autofree char *folder = wf_test_make_folder ();

  for (gsize i = 0; i < G_N_ELEMENTS (wrong) && (i > 0 || has_validator ()); i++) {
    g_autoptr (GPtrArray) arguments = start_arguments ();
    g_autofree char *text = wf_test_wrap_members (wrong[i]);

    add_instance (arguments, wf_test_put_file (folder, "wrong.json", text));
    g_assert_false (validate (arguments));
  }
}

static void
test_new_keys_have_types_only_in_version_2 (void)
{
  static const char *const mistyped[] = {
    "\"links\": [{\"from\": 1, \"to\": 2, \"guessed\": 1}]",
    "\"places\": [{\"id\": \"p\", \"name\": \"P\", \"x\": 0, \"y\": 0, \"code\": 101}]",
    "\"places\": [{\"id\": \"p\", \"name\": \"P\", \"x\": 0, \"y\": 0, \"outline\": [[0, 0]]}]",
    "\"areas\": [{\"id\": \"a\", \"outline\": [[0, 0], [5, 0], [5, 5]], \"name\": 7}]",
  };
  g_autofree char *folder = wf_test_make_folder ();

  for (gsize i = 0; i < G_N_ELEMENTS (mistyped) && (i > 0 || has_validator ()); i++) {
    for (int version = 1; version <= 2; version++) {
      g_autoptr (GPtrArray) arguments = start_arguments ();
      g_autofree char *text =
          g_strdup_printf ("{\"format\": \"wayfinder-venue\", \"version\": %d, %s}", version, mistyped[i]);

      add_instance (arguments, wf_test_put_file (folder, "venue.json", text));
      g_assert_cmpint (validate (arguments), ==, version == 1);
    }
  }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, G_TEST_OPTION_ISOLATE_DIRS, NULL);
  g_test_add_func ("/schema/accepts-what-is-written", test_accepts_what_is_written);
  g_test_add_func ("/schema/refuses-what-is-wrong", test_refuses_what_is_wrong);
  g_test_add_func ("/schema/new-keys-have-types-only-in-version-2",
                   test_new_keys_have_types_only_in_version_2);
  return g_test_run ();
}
