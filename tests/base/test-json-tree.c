#include <math.h>

#include "base/wf-json-tree.h"

#define MEMBERS \
  "\"a\": 123456789012345678901234567890, \"b\": [1.50, \"\\u00e9\"], \"a\": null, \"\\\"\": {}, \"a\": 2"

static void
test_style (void)
{
  g_autoptr (json_object) json = wf_json_new_object ();
  json_object *list = wf_json_set_array (json, "list");

  json_object_array_add (list, wf_json_new_number (0.1));
  json_object_array_add (list, wf_json_new_number (NAN));
  wf_json_set_number (wf_json_push_object (list), "whole", 3);
  wf_json_set_object (json, "empty");
  wf_json_set_text (json, "text", "a/\"é\"");
  wf_json_set_text (json, "null", NULL);
  wf_json_set_optional_text (json, "absent", NULL);
  g_assert_cmpstr (
      wf_json_print (json), ==,
      "{\"list\": [0.1, null, {\"whole\": 3}], \"empty\": {}, \"text\": \"a/\\\"é\\\"\", \"null\": null}");
}

static void
test_members_survive_exactly (void)
{
  g_autoptr (json_object) json = wf_json_parse_members (MEMBERS);
  g_autofree char *written = wf_json_dup_members (json);

  g_assert_cmpstr (written, ==, MEMBERS);
  g_assert_cmpstr (json_object_get_string (json_object_object_get (json, "a")), ==,
                   "123456789012345678901234567890");
}

static void
test_no_members (void)
{
  g_autoptr (json_object) absent = wf_json_parse_members (NULL);
  g_autoptr (json_object) null = wf_json_parse_object ("null");

  g_assert_null (wf_json_dup_members (absent));
  g_assert_null (wf_json_dup_members (null));
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/json-tree/style", test_style);
  g_test_add_func ("/json-tree/members-survive-exactly", test_members_survive_exactly);
  g_test_add_func ("/json-tree/no-members", test_no_members);
  return g_test_run ();
}
