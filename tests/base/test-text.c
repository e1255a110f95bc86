#include "base/wf-error.h"
#include "base/wf-text.h"

#define BYTES(literal) (literal), sizeof (literal) - 1

static void
test_decode (void)
{
  static const struct {
    const char *data;
    gsize size;
  } cases[] = {
    { BYTES ("{é") },        { BYTES ("\xef\xbb\xbf{é") },    { BYTES ("\xff\xfe{\0\xe9\0") },
    { BYTES ("{\0\xe9\0") }, { BYTES ("\xfe\xff\0{\0\xe9") }, { BYTES ("\0{\0\xe9") },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++) {
    g_autoptr (GBytes) bytes = g_bytes_new_static (cases[i].data, cases[i].size);
    g_autoptr (GBytes) text = wf_text_decode (bytes, NULL);

    g_assert_cmpmem (g_bytes_get_data (text, NULL), g_bytes_get_size (text), "{é", 3);
  }
}

static void
test_decode_refusals (void)
{
  static const struct {
    const char *data;
    gsize size;
    const char *message;
  } cases[] = {
    { BYTES ("a\r\nb\rc\ncaf\xe9"), "line 4: the text is not UTF-8 (byte 0xE9); save it as UTF-8" },
    { BYTES ("ab\xc0\xaf"), "line 1: the text is not UTF-8 (byte 0xC0); save it as UTF-8" },
    { BYTES ("ab\xed\xa0\x80"), "line 1: the text is not UTF-8 (byte 0xED); save it as UTF-8" },
    { BYTES ("ab\n\0"), "line 2: this is not text: it holds a zero byte" },
    { BYTES ("\xff\xfe\n\0x"), "line 2: the UTF-16 text is damaged or cut short" },
    { BYTES ("\xff\xfe\n\0\0\xdcx\0"), "line 2: the UTF-16 text is damaged or cut short" },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++) {
    g_autoptr (GBytes) bytes = g_bytes_new_static (cases[i].data, cases[i].size);
    g_autoptr (GError) error = NULL;

    g_assert_null (wf_text_decode (bytes, &error));
    g_assert_error (error, WF_ERROR, WF_ERROR_INVALID);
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
