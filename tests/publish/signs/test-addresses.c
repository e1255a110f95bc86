#include "publish/signs/wf-sign-address.h"
#include "publish/site/wf-site.h"

static void
test_completion (void)
{
  static const char *const cases[][2] = {
    { " www.example.org/map ", "https://www.example.org/map" },
    { "example.org:8080", "https://example.org:8080" },
    { "http://example.org/", "http://example.org/" },
    { "mailto:a@example.org", "mailto:a@example.org" },
    { "../site", "../site" },
    { "my map", "my map" },
    { "", "" },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++) {
    g_autofree char *url = wf_sign_complete_url (cases[i][0]);

    g_assert_cmpstr (url, ==, cases[i][1]);
  }
}

static void
test_none_is_asked_for (void)
{
  g_autoptr (GError) error = NULL;

  g_assert_null (wf_sign_read_url (" ", &error));
  g_assert_true (g_str_has_prefix (error->message, "Give the address"));
}

static void
test_folder_names (void)
{
  static const char *const cases[][2] = {
    { "Willowmere Adventure Park-page", "willowmere-adventure-park-page" },
    { "(St. Mary’s) Café #2 -page", "st-marys-cafe-2-page" },
    { "東京 駅-page", "東京-駅-page" },
    { "?-page", "page" },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++) {
    g_autofree char *name = wf_site_name_folder (cases[i][0]);

    g_assert_cmpstr (name, ==, cases[i][1]);
  }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/addresses/completion", test_completion);
  g_test_add_func ("/addresses/none-is-asked-for", test_none_is_asked_for);
  g_test_add_func ("/addresses/folder-names", test_folder_names);
  return g_test_run ();
}
