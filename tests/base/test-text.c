#include "base/wf-encoding.h"
#include "base/wf-error.h"
#include "base/wf-text.h"

#define BYTES(literal) (literal), sizeof (literal) - 1

static void
test_decode (void)
{
  static const struct {
    const char *data;
    gsize size;
    const char *encoding;
  } cases[] = {
    { BYTES ("{Ł") },
    { BYTES ("\xef\xbb\xbf{Ł") },
    { BYTES ("\xff\xfe{\0\x41\1") },
    { BYTES ("\xfe\xff\0{\1\x41") },
    { BYTES ("\xff\xfe\0\0{\0\0\0\x41\1\0\0") },
    { BYTES ("{\xa3"), "windows-1250" },
    { BYTES ("{\0\x41\1"), "UTF-16LE" },
    { BYTES ("{Ł"), "utf8" },
    { BYTES ("\xef\xbb\xbf{Ł"), "windows-1250" },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++) {
    g_autoptr (GBytes) bytes = g_bytes_new_static (cases[i].data, cases[i].size);
    g_autoptr (GBytes) text = wf_encoding_decode (bytes, cases[i].encoding, NULL);

    g_assert_cmpmem (g_bytes_get_data (text, NULL), g_bytes_get_size (text), "{Ł", 3);
  }
}

static void
test_decode_refusals (void)
{
  static const struct {
    const char *data;
    gsize size;
    const char *message;
    const char *encoding;
  } cases[] = {
    { BYTES ("a\r\nb\rc\ncaf\xe9"), "line 4: the text is not UTF-8 (byte 0xE9); save it as UTF-8" },
    { BYTES ("ab\xc0\xaf"), "line 1: the text is not UTF-8 (byte 0xC0)*" },
    { BYTES ("ab\xed\xa0\x80"), "line 1: the text is not UTF-8 (byte 0xED)*" },
    { BYTES ("ab\n\0"), "line 2: the text is not UTF-8 (it holds a zero byte*" },
    { BYTES ("a\0b\0"), "line 1: *unmarked UTF-16*" },
    { BYTES ("\0a\0b"), "line 1: *unmarked UTF-16*" },
    { BYTES ("\xff\xfe\n\0x"), "line 2: the text is not UTF-16LE*" },
    { BYTES ("\xff\xfe\n\0\0\xdcx\0"), "line 2: the text is not UTF-16LE*" },
    { BYTES ("\xa3\n\n\x81"), "line 3: the text is not windows-1250 (byte 0x81)*", "windows-1250" },
    { BYTES ("\x81"), "line 1: the text is not windows-1250 (byte 0x81)*", "windows-1250" },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++) {
    g_autoptr (GBytes) bytes = g_bytes_new_static (cases[i].data, cases[i].size);
    g_autoptr (GError) error = NULL;

    g_assert_null (wf_encoding_decode (bytes, cases[i].encoding, &error));
    g_assert_error (error, WF_ERROR, (cases[i].data[0] == '\xff' ? WF_ERROR_INVALID : WF_ERROR_ENCODING));
    if (!g_pattern_match_simple (cases[i].message, error->message))
      g_assert_cmpstr (error->message, ==, cases[i].message);
  }
}

static void
test_fold (void)
{
  static const char *const cases[][2] = {
    { "  Café\t Zoë ", "cafe zoe" },
    { "STRAẞE", "strasse" },
    { "Łódź Ørsted", "lodz orsted" },
    { "İzmir", "izmir" },
    { "King’s", "king's" },
    { "Ｇａｔｅ\u00a0１", "gate 1" },
    { "が", "か\u3099" },
    { "a\xff", "a\ufffd" },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++) {
    g_autofree char *folded = wf_text_fold (cases[i][0]);

    g_assert_cmpstr (folded, ==, cases[i][1]);
  }
}

static void
test_distance (void)
{
  g_assert_cmpuint (wf_text_distance ("", "gate"), ==, 4);
  g_assert_cmpuint (wf_text_distance ("gate", "gate"), ==, 0);
  g_assert_cmpuint (wf_text_distance ("gate", "gaet"), ==, 1);
  g_assert_cmpuint (wf_text_distance ("kitten", "sitting"), ==, 3);
  g_assert_cmpuint (wf_text_distance ("東口", "西口"), ==, 1);
}

static void
test_split_list (void)
{
  g_auto (GStrv) list = wf_text_split_list (" b c, a,,b c ,");

  g_assert_cmpstrv (list, ((const char *[]){ "b c", "a", NULL }));
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/text/decode", test_decode);
  g_test_add_func ("/text/decode-refusals", test_decode_refusals);
  g_test_add_func ("/text/fold", test_fold);
  g_test_add_func ("/text/distance", test_distance);
  g_test_add_func ("/text/split-list", test_split_list);
  return g_test_run ();
}
