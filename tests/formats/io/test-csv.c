#include <string.h>

#include "formats/io/wf-csv-reader.h"
#include "formats/io/wf-csv.h"

/* "3:a|b 4:c|d": each row's line and its "from" and "to", or the first two cells without a header. */
static char *
read_table (const char *data, gsize size, GError **error)
{
  g_autoptr (GBytes) bytes = g_bytes_new (data, size);
  g_autoptr (WfCsvReader) csv = wf_csv_reader_new (bytes, (const char *const[]){ "from", "to", NULL }, error);

  if (csv == NULL)
    return NULL;

  const int from = wf_csv_reader_find_column (csv, "from");
  const int to = wf_csv_reader_find_column (csv, "to");
  GString *rows = g_string_new (NULL);

  while (wf_csv_reader_next (csv, error))
    g_string_append_printf (rows, "%s%u:%s|%s", rows->len > 0 ? " " : "", wf_csv_reader_get_line (csv),
                            wf_csv_reader_get_cell (csv, MAX (from, 0)),
                            wf_csv_reader_get_cell (csv, to >= 0 ? to : 1));
  return g_string_free (rows, FALSE);
}

static void
assert_reads (const char *data, gsize size, const char *expected)
{
  g_autoptr (GError) error = NULL;
  g_autofree char *rows = read_table (data, size, &error);

  g_assert_no_error (error);
  g_assert_cmpstr (rows, ==, expected);
}

static void
test_layouts (void)
{
  static const char *const cases[][2] = {
    { "from,to\na,b\nc,d\n", "2:a|b 3:c|d" },
    { "from,to\r\na,b\r\nc,d", "2:a|b 3:c|d" },
    { "from,to\ra,b\rc,d\r", "2:a|b 3:c|d" },
    { "Note;TO;From\n1,5;b;a, the first\n", "2:a, the first|b" },
    { "from\tto\n\t\na; b\tc, d\n", "3:a; b|c, d" },
    { "sep=;\nWalks, to check\n;\n\n;from;to\n;a;b\n;;\n", "6:a|b" },
    { "from, to\n a\u00a0, \" b \" \n", "2:a| b " },
    { "from,to\n\"a\r\n\"\"1\"\"\",5\" nail\nc,d,,\n", "2:a\r\n\"1\"|5\" nail 4:c|d" },
    { "from,to\na\n", "2:a|" },
    { "a,b\nc,d\n", "1:a|b 2:c|d" },
    { "at:G,1,2;b\nc;d\n", "1:at:G,1,2|b 2:c|d" },
    { "\"a;1\",b\n", "1:a;1|b" },
    { "a;1,b\nc,d\n", "1:a;1|b 2:c|d" },
    { "", "" },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    assert_reads (cases[i][0], strlen (cases[i][0]), cases[i][1]);
}

static void
test_encodings (void)
{
  static const char *const cases[][2] = {
    { "UTF-8", "" },
    { "UTF-8", "\ufeff" },
    { "UTF-16LE", "\ufeff" },
    { "UTF-16BE", "\ufeff" },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++) {
    g_autofree char *text = g_strconcat (cases[i][1], "\"from\",to\r\nCafé,Jo’s €1 Shop\r\n", NULL);
    gsize size = 0;
    g_autofree char *data = g_convert (text, -1, cases[i][0], "UTF-8", NULL, &size, NULL);

    assert_reads (data, size, "2:Café|Jo’s €1 Shop");
  }
}

static void
test_refusals (void)
{
  static const char *const cases[][2] = {
    { "from,to\na,b\n\"c,d\ne,f\n", "line 3: a quotation mark is never closed" },
    { "from,to\nat:G,1,2,b\n", "line 2: there are more cells than headings*" },
    { "Title\nfrom,to,To\n", "line 2: two columns are headed “to”" },
    { "from,to\nCafé,b\nCaf\xe9,b\n", "line 3: the text is not UTF-8*" },
    { "from,to\nCaf\xe9,b\n", "line 2: the text is not UTF-8*" },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++) {
    g_autoptr (GError) error = NULL;

    g_free (read_table (cases[i][0], strlen (cases[i][0]), &error));
    g_assert_nonnull (error);
    if (!g_pattern_match_simple (cases[i][1], error->message))
      g_assert_cmpstr (error->message, ==, cases[i][1]);
  }
}

static void
test_no_formulas (void)
{
  static const char *const cases[][2] = {
    { "=A1", "'=A1" },         { "+44", "'+44" },   { "-1+2", "'-1+2" }, { "@SUM(1,2)", "\"'@SUM(1,2)\"" },
    { "\t=A1", "\"'\t=A1\"" }, { "'=A1", "''=A1" }, { "'Tis", "'Tis" },  { "-1", "-1" },
    { "a=b", "a=b" },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++) {
    g_autoptr (GString) cell = g_string_new (NULL);

    wf_csv_append_text (cell, cases[i][0]);
    g_assert_cmpstr (cell->str, ==, cases[i][1]);
  }
}

static void
test_round_trip (void)
{
  static const char *const pieces[] = { "'",  "=",  "-",  "1", "\"",     ",", ";",
                                        "\t", "\r", "\n", " ", "\u00a0", "é" };
  g_autoptr (GRand) rand = g_rand_new_with_seed (1);

  for (int round = 0; round < 5000; round++) {
    g_autoptr (GString) text = g_string_new (NULL);
    g_autoptr (GString) table = g_string_new ("from,to\n");

    for (int n = g_rand_int_range (rand, 0, 5); n > 0; n--)
      g_string_append (text, pieces[g_rand_int_range (rand, 0, G_N_ELEMENTS (pieces))]);
    wf_csv_append_text (table, text->str);
    g_string_append (table, ",b\n");

    g_autofree char *expected = g_strdup_printf ("2:%s|b", text->str);

    assert_reads (table->str, table->len, expected);
  }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/csv/layouts", test_layouts);
  g_test_add_func ("/csv/encodings", test_encodings);
  g_test_add_func ("/csv/refusals", test_refusals);
  g_test_add_func ("/csv/no-formulas", test_no_formulas);
  g_test_add_func ("/csv/round-trip", test_round_trip);
  return g_test_run ();
}
