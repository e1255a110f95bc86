/* Encodings on the way in, and control characters on the way out. */

#include <json.h>

#include "runner.h"

static void
put_encoded (const Cli *cli, const char *name, const char *text, const char *encoding)
{
  g_autofree char *path = g_build_filename (cli->folder, name, NULL);
  gsize size = 0;
  g_autofree char *data = g_convert (text, -1, encoding, "UTF-8", NULL, &size, NULL);

  cli_put_file (cli, name, "");
  g_assert_true (g_file_set_contents (path, data, (gssize) size, NULL));
}

static void
assert_imports (Cli *cli, const char *arguments, const char *pattern)
{
  g_autofree char *command = g_strdup_printf ("import %s -o out.venue.json --force", arguments);

  cli_run (cli, 0, command);

  g_autofree char *venue = cli_read_file (cli, "out.venue.json");

  assert_matches (venue, pattern);
}

static void
test_tables (Cli *cli, gconstpointer unused)
{
  static const char table[] = "name,x,y\nGate,0,0\nŁódź,1,2\n";

  put_encoded (cli, "a.csv", table, "windows-1250");
  cli_refuse (cli, "import a.csv -o out.venue.json", "*a.csv: line 3: *not UTF-8*--encoding*");
  cli_refuse (cli, "import a.csv -o out.venue.json --encoding martian",
              "*“martian” is not a known encoding*");
  assert_imports (cli, "a.csv --encoding windows-1250", "*Łódź*");

  put_encoded (cli, "a.txt", table, "UTF-16LE");
  cli_refuse (cli, "import a.txt -o out.venue.json", "*a.txt: line 1: *UTF-16*--encoding*");
  assert_imports (cli, "a.txt --encoding UTF-16LE", "*Łódź*");

  put_encoded (cli, "a.txt", table, "UTF-16");
  assert_imports (cli, "a.txt", "*Łódź*");
  assert_imports (cli, "a.txt --encoding windows-1252", "*Łódź*");

  cli_put_file (cli, "book.csv", "PK\3\4\xe9");
  cli_refuse (cli, "import book.csv -o out.venue.json", "*save the sheet as CSV*");
}

static void
test_only_one_of_a_set_was_saved_again (Cli *cli, gconstpointer unused)
{
  cli_put_file (cli, "g.csv", "source,target,name\n1,2,Łąka\n");
  cli_put_file (cli, "g-nodes.csv", "id,x,y\n1,0,0\n2,9,0\n");
  put_encoded (cli, "g-places.csv", "id,name,x,y\na,Łódź,0,0\n", "windows-1250");
  cli_refuse (cli, "import g.csv -o out.venue.json", "*g-places.csv: line 2: *--encoding*");
  assert_imports (cli, "g.csv --encoding windows-1250", "*Łąka*Łódź*");

  put_encoded (cli, "feed/stops.txt",
               "stop_id,stop_name,location_type,stop_lat,stop_lon\na,Łódź,2,51,19\nb,Peron,0,51.0001,19\n",
               "windows-1250");
  cli_put_file (
      cli, "feed/pathways.txt",
      "pathway_id,from_stop_id,to_stop_id,pathway_mode,is_bidirectional,signposted_as\nw,a,b,1,1,Łąka\n");
  cli_refuse (cli, "import feed -o out.venue.json", "*stops.txt: line 2: *--encoding*");
  assert_imports (cli, "feed --encoding windows-1250", "*Łąka*Łódź*");
}

static void
test_xml_declaration (Cli *cli, gconstpointer unused)
{
  static const char *const cases[][2] = {
    { "ISO-8859-2", "ISO-8859-2" },
    { "utf-16", "UTF-8" },
    { "UTF-16", "UTF-16" },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++) {
    g_autofree char *graph =
        g_strdup_printf ("<?xml version='1.0' encoding='%s'?><graphml><graph><node id='Łódź'/><node id='b'/>"
                         "<edge source='Łódź' target='b'/></graph></graphml>",
                         cases[i][0]);

    put_encoded (cli, "g.xml", graph, cases[i][1]);
    assert_imports (cli, "g.xml", "*Łódź*");
  }
}

static void
test_pairs (Cli *cli, gconstpointer unused)
{
  put_encoded (cli, "pairs.csv", "from,to,note\ndoor,door,Łódź\n", "windows-1250");
  cli_refuse (cli, "matrix m.venue.json --pairs pairs.csv", "*pairs.csv: line 2: *--encoding*");
  cli_run (cli, 0, "matrix m.venue.json --pairs pairs.csv --encoding windows-1250");
}

static void
test_translated_columns (Cli *cli, gconstpointer unused)
{
  cli_put_file (cli, "a.csv", "Name (es),Name,Name (fr),x,y\nTienda,Shop,Magasin,1,2\n");
  assert_imports (cli, "a.csv", "*\"name\": \"Shop\"*");
  cli_put_file (cli, "a.csv", "Name (en),Name (es),x,y\nShop,Tienda,1,2\n");
  assert_imports (cli, "a.csv", "*\"name\": \"Shop\"*");
  cli_put_file (cli, "g.csv", "From,To,Name (es),Name\n1,2,Calle,Street\n");
  cli_put_file (cli, "g-nodes.csv", "ID,X,Y,Name,Name (es)\n1,0,0,Shop,Tienda\n2,9,0,,\n");
  assert_imports (cli, "g.csv", "*\"name\": \"Street\"*\"name\": \"Shop\"*");
}

#define ODD_JSON "A\\u001b[2J\\u009b\\u007f\\u202e\\u2066\\r\\nB"
#define ODD              \
  "A\x1b[2J\xc2\x9b\x7f" \
  "\xe2\x80"             \
  "\xae"                 \
  "\xe2\x81"             \
  "\xa6\r\nB"

static void
assert_harmless (const char *text)
{
  g_assert_false (
      g_regex_match_simple ("[^\\P{Cc}\\n]|[\\x{202a}-\\x{202e}\\x{2066}-\\x{2069}]|\\nB", text, 0, 0));
}

static void
test_control_characters (Cli *cli, gconstpointer unused)
{
  static const struct {
    int status;
    const char *command;
  } cases[] = {
    { 0, "route odd.venue.json a node:2" },
    { 0, "reach odd.venue.json a --minutes 9" },
    { 1, "route odd.venue.json a node:3" },
    { 0, "reach odd.venue.json a --minutes 9 --json" },
  };

  cli_put_venue (
      cli, "odd.venue.json",
      "'floors': [{'id': '0', 'scale': 1}], 'links': [{'id': 1, 'from': 1, 'to': 2}],"
      "'nodes': [{'id': 1, 'x': 0, 'y': 0}, {'id': 2, 'x': 9, 'y': 0}, {'id': 3, 'x': 50, 'y': 0}],"
      "'places': [{'id': 'a', 'name': '" ODD_JSON "', 'x': 0, 'y': 0, 'access': [1]},"
      "{'id': '" ODD_JSON "', 'name': 'C', 'x': 9, 'y': 0, 'access': [2]}]");
  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++) {
    cli_run (cli, cases[i].status, cases[i].command);
    g_assert_nonnull (strstr (cases[i].status == 0 ? cli->out : cli->err, "A\\u001b[2J"));
    assert_harmless (cli->out);
    assert_harmless (cli->err);
  }

  json_object *reach = json_tokener_parse (cli->out);
  json_object *id = NULL;

  g_assert_cmpint (json_pointer_get (reach, "/places/1/id", &id), ==, 0);
  g_assert_cmpstr (json_object_get_string (id), ==, ODD);
  json_object_put (reach);

  cli_run (cli, 0, "matrix odd.venue.json");
  g_assert_nonnull (strstr (cli->out, "a,\"" ODD "\","));
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, G_TEST_OPTION_ISOLATE_DIRS, NULL);
  cli_add_test ("/text/tables", test_tables);
  cli_add_test ("/text/only-one-of-a-set-was-saved-again", test_only_one_of_a_set_was_saved_again);
  cli_add_test ("/text/xml-declaration", test_xml_declaration);
  cli_add_test ("/text/pairs", test_pairs);
  cli_add_test ("/text/translated-columns", test_translated_columns);
  cli_add_test ("/text/control-characters", test_control_characters);
  return g_test_run ();
}
