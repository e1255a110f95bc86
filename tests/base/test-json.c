#include <math.h>
#include <string.h>

#include "base/wf-json-scanner.h"
#include "base/wf-json.h"

/* The value on one line, or the line and cause of the error. */
static char *
scan (const char *text)
{
  g_auto (WfJsonScanner) json = { 0 };
  g_autoptr (GString) out = g_string_new (NULL);

  /* Without its terminator, so that the sanitizer sees a read past the end. */
  g_autofree char *exact = g_memdup2 (text, MAX (strlen (text), 1));

  wf_json_scanner_init (&json, exact, strlen (text));
  wf_json_scanner_copy (&json, out);
  wf_json_scanner_finish (&json);
  if (json.error != NULL)
    return g_strdup_printf ("%u: %s", wf_json_scanner_get_error_line (&json), json.error->message);
  return g_strdup (out->str);
}

static void
test_copy_keeps_numbers (void)
{
  g_autofree char *copy =
      scan (" {\"a\":\r\n[1.50,-0,1E+2,123456789012345678901,true,null,{}],\t\"b\":\"\\u0000\"} ");

  g_assert_cmpstr (copy, ==,
                   "{\"a\": [1.50, -0, 1E+2, 123456789012345678901, true, null, {}], \"b\": \"\\u0000\"}");
}

static void
test_refusals (void)
{
  static const char *const cases[][2] = {
    { "", "1: the file is empty" },
    { " \n", "1: the file is empty" },
    { "tr", "1: the file is cut short" },
    { "[1,\n2\n\n", "2: the file is cut short" },
    { "[\"a\\u00", "1: the file is cut short" },
    { "[1,\n]", "1: JSON allows no comma before ]" },
    { "[1\n2]", "2: expected a comma or ] but found 2" },
    { "{'a': 1}", "1: expected a key in double quotes but found 'a'" },
    { "{\"a\" 1}", "1: expected a colon but found 1" },
    { "[NaN]", "1: expected a finite number but found NaN" },
    { "[-Infinity]", "1: expected a finite number as JSON writes it but found -Infinity" },
    { "[01]", "1: expected a finite number as JSON writes it but found 01" },
    { "[1.]", "1: expected a finite number as JSON writes it but found 1." },
    { "[1e]", "1: expected a finite number as JSON writes it but found 1e" },
    { "[“a”]", "1: expected a JSON value but found “a”" },
    { "{}\n// end", "2: expected the end of the file but found //" },
    { "[\"a\nb\"]", "1: text holds a line break or a control character; is a closing quote missing?" },
    { "[\"C:\\maps\"]", "1: text holds a broken escape; a backslash itself is written \\\\" },
    { "[\"\\ud800\"]", "1: text holds a broken escape; a backslash itself is written \\\\" },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++) {
    g_autofree char *message = scan (cases[i][0]);

    g_assert_cmpstr (message, ==, cases[i][1]);
  }
}

static void
test_depth_is_limited (void)
{
  g_autofree char *text = g_strnfill (100000, '[');
  g_autofree char *message = scan (text);

  g_assert_cmpstr (message, ==, "1: nested more than 64 deep");
}

static void
test_numbers_agree_with_strtod (void)
{
  g_autoptr (GRand) rand = g_rand_new_with_seed (2);

  for (int i = 0; i < 20000; i++) {
    const double value = g_rand_double_range (rand, -1, 1) * pow (10, g_rand_int_range (rand, 0, 22));
    g_autofree char *text = g_strdup_printf (i % 7 == 0 ? "%.*e" : "%.*f", i % 18, value);
    g_auto (WfJsonScanner) json = { 0 };

    wf_json_scanner_init (&json, text, strlen (text));
    g_assert_cmpfloat (wf_json_scanner_read_number (&json), ==, g_ascii_strtod (text, NULL));
  }
}

static void
test_escapes (void)
{
  static const char text[] = "\"\\\"\\\\\\/\\n\\u0001\\u00e9\\ud83d\\ude00\"";
  g_auto (WfJsonScanner) json = { 0 };
  g_autoptr (GString) written = g_string_new (NULL);

  wf_json_scanner_init (&json, text, strlen (text));

  const char *value = wf_json_scanner_read_text (&json);

  g_assert_cmpstr (value, ==, "\"\\/\n\001é😀");
  wf_json_append_text (written, value);
  g_assert_cmpstr (written->str, ==, "\"\\\"\\\\/\\n\\u0001é😀\"");
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/json/copy-keeps-numbers", test_copy_keeps_numbers);
  g_test_add_func ("/json/refusals", test_refusals);
  g_test_add_func ("/json/depth-is-limited", test_depth_is_limited);
  g_test_add_func ("/json/numbers-agree-with-strtod", test_numbers_agree_with_strtod);
  g_test_add_func ("/json/escapes", test_escapes);
  return g_test_run ();
}
