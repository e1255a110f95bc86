/* A floor that is not to scale, from its file to its routes and exports. */

#include "runner.h"

/* At y = -100 a unit is 1 m across, and at y = 100 a third of that. */
#define VENUE                                                                                                                                                \
  "'version':2,'origin':{'lat':50,'lon':8},'floors':[{'id':'0','scale':0.5,'perspective':{'factor':1,'tilt':[0,0.005],'distances':[[0,-100,90,-100,90]]}}]," \
  "'nodes':[{'id':1,'x':0,'y':-100},{'id':2,'x':90,'y':-100},{'id':3,'x':0,'y':100},{'id':4,'x':90,'y':100}],"                                               \
  "'links':[{'from':1,'to':2},{'from':3,'to':4}]"

static void
put_venue (const Cli *self, const char *members)
{
  g_autofree char *text =
      g_strdelimit (g_strconcat ("{'format':'wayfinder-venue',", members, "}", NULL), "'", '"');

  cli_put_file (self, "p.venue.json", text);
}

static void
assert_lengths (Cli *self, const char *venue)
{
  g_autofree char *far = g_strdup_printf ("route %s node:1 node:2", venue);
  g_autofree char *near = g_strdup_printf ("route %s node:3 node:4", venue);

  cli_run (self, 0, far);
  assert_matches (self->out, "*Continue for 90 m.*");
  cli_run (self, 0, near);
  assert_matches (self->out, "*Continue for 30 m.*");
}

static void
test_lengths_survive (Cli *self, gconstpointer unused)
{
  static const char *const names[] = { "graph.json", "graph.graphml", "map.geojson" };

  put_venue (self, VENUE);
  assert_lengths (self, "p.venue.json");
  for (gsize i = 0; i < G_N_ELEMENTS (names); i++) {
    g_autofree char *out = g_strdup_printf ("export p.venue.json -o %s", names[i]);
    g_autofree char *in = g_strdup_printf ("import %s -o back.venue.json --force", names[i]);

    cli_run (self, 0, out);
    cli_run (self, 0, in);
    assert_lengths (self, "back.venue.json");
  }
  cli_put_file (self, "new.csv", "id,name,x,y\nnew,New,0,-100\n");
  cli_run (self, 0, "import new.csv --into p.venue.json -o saved.venue.json");
  assert_lengths (self, "saved.venue.json");

  g_autofree char *saved = cli_read_file (self, "saved.venue.json");

  assert_matches (saved, "*\"version\": 2*\"distances\": [[0, -100, 90, -100, 90]]*");
}

static void
test_bad_distances (Cli *self, gconstpointer unused)
{
  put_venue (self, "'version':2,'floors':[{'id':'0','perspective':{'factor':1,'distances':[[0,0,1,1]]}}]");
  cli_refuse (self, "info p.venue.json", "*“distances” must be a list of x, y, x, y and metres*");
  put_venue (self, "'version':2,'floors':[{'id':'0','perspective':{'factor':1,'distances':[[0,0,1,1,0]]}}]");
  cli_refuse (self, "info p.venue.json", "*“distances” must be above 0*");
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, G_TEST_OPTION_ISOLATE_DIRS, NULL);
  cli_add_test ("/cli/perspective/lengths-survive", test_lengths_survive);
  cli_add_test ("/cli/perspective/bad-distances", test_bad_distances);
  return g_test_run ();
}
