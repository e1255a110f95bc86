#include "formats/graph/wf-graph-keys.h"

#include <string.h>

#include "formats/meaning/wf-attributes.h"

#define FOOT_M 0.3048

typedef struct {
  const char *suffix;
  double factor;
} Unit;

static const Unit no_units[] = { { "", 1 }, { NULL } };
static const Unit lengths[] = { { "", 1 },         { "m", 1 },        { "meters", 1 },  { "metres", 1 },
                                { "km", 1000 },    { "cm", 0.01 },    { "ft", FOOT_M }, { "feet", FOOT_M },
                                { "inmeters", 1 }, { "inmetres", 1 }, { NULL } };
static const Unit times[] = { { "s", 1 },    { "sec", 1 },      { "seconds", 1 },
                              { "min", 60 }, { "minutes", 60 }, { NULL } };
static const Unit drawn[] = { { "", 1 },      { "px", 1 },         { "m", 1 },
                              { "coord", 1 }, { "coordinate", 1 }, { NULL } };

static const struct {
  WfGraphPart part;
  const char *key;
  const char *names; /* Simplified, with bars between. */
  const Unit *units;
} synonyms[] = {
  { WF_GRAPH_VENUE, "crs", "crs", no_units },
  { WF_GRAPH_NODES, "id", "osmid|nodeid|node|idnode|vertex|vertexid", no_units },
  { WF_GRAPH_NODES, "name", "label|nodename|title", no_units },
  { WF_GRAPH_NODES, "category", "category", no_units },
  { WF_GRAPH_NODES, "tags", "tags", no_units },
  { WF_GRAPH_NODES, "floor", "floorid|floorname|floornumber|floorno|floorlevel|storey|levelid", no_units },
  { WF_GRAPH_NODES, "pos", "pos", no_units },
  { WF_GRAPH_NODES, "x", "x", drawn },
  { WF_GRAPH_NODES, "y", "y", drawn },
  { WF_GRAPH_NODES, "z", "z", drawn },
  { WF_GRAPH_NODES, "lat", "lat|latitude", no_units },
  { WF_GRAPH_NODES, "lon", "lon|lng|long|longitude", no_units },
  { WF_GRAPH_ARCS, "weight", "cost", no_units },
  { WF_GRAPH_ARCS, "length", "length|distance|dist|len", lengths },
  { WF_GRAPH_ARCS, "seconds", "traveltime", no_units },
  { WF_GRAPH_ARCS, "seconds", "traveltime|time|duration|walktime", times },
  { WF_GRAPH_ARCS, "name", "label", no_units },
  { WF_GRAPH_ARCS, "directed", "directed", no_units },
  { WF_GRAPH_PLACES, "lat", "lat|latitude", no_units },
  { WF_GRAPH_PLACES, "lon", "lon|lng|long|longitude", no_units },
};

/* The words for an edge's two ends, the surest first. Those from FIRST_VAGUE_END on need "node" or the like
 * with them. */
static const char *const end_words[][2] = {
  { "source", "target" },
  { "from", "to" },
  { "u", "v" },
  { "start", "end" },
  { "source", "destination" },
  { "src", "dst" },
  { "src", "dest" },
  { "source", "dest" },
  { "origin", "destination" },
  { "begin", "end" },
  { "tail", "head" },
  { "1", "2" },
  { "a", "b" },
};

#define FIRST_VAGUE_END 11

static gboolean
drop_affix (char *name, const char *affix)
{
  const gsize length = strlen (name);
  const gsize n = strlen (affix);

  if (length > n && g_str_has_suffix (name, affix))
    name[length - n] = '\0';
  else if (length > n && g_str_has_prefix (name, affix))
    memmove (name, name + n, length - n + 1);
  return strlen (name) < length;
}

/* Whether @heading is the word for one @end, as "fromNodeId" is of "from". */
static gboolean
names_end (const char *heading, gsize pair, int end)
{
  static const char *const affixes[] = {
    "id", "name", "node", "vertex", "point", "location", "place", "room"
  };
  g_autofree char *name = wf_attribute_simplify_name (heading);
  gboolean has_affix = FALSE;

  /* Unlike OpenSidewalks' "_u_id", this is a row's own id. */
  if (g_ascii_strcasecmp (heading, "uid") == 0)
    return FALSE;
  for (gsize i = 0; i < G_N_ELEMENTS (affixes); i++)
    has_affix |= drop_affix (name, affixes[i]);
  return g_str_equal (name, end_words[pair][end]) && (has_affix || pair < FIRST_VAGUE_END);
}

static int
find_end_column (const GPtrArray *headings, gsize pair, int end)
{
  int found = -1;

  /* Of "from_name" and "from_id", the id is the surer. */
  for (guint i = 0; i < headings->len; i++) {
    if (names_end (headings->pdata[i], pair, end) &&
        (found < 0 || strstr (headings->pdata[found], "name") != NULL))
      found = (int) i;
  }
  return found;
}

gboolean
wf_graph_find_end_columns (const GPtrArray *headings, int *source, int *target)
{
  for (gsize pair = 0; pair < G_N_ELEMENTS (end_words); pair++) {
    *source = find_end_column (headings, pair, 0);
    *target = *source >= 0 ? find_end_column (headings, pair, 1) : -1;
    if (*target >= 0)
      return TRUE;
  }
  return FALSE;
}

gboolean
wf_graph_heading_may_be_id (const char *heading)
{
  for (gsize pair = FIRST_VAGUE_END; pair < G_N_ELEMENTS (end_words); pair++) {
    if (names_end (heading, pair, 0) || names_end (heading, pair, 1))
      return TRUE;
  }
  return FALSE;
}

/* NAN unless @simple is one of @names with one of @units after it. */
static double
match (const char *simple, const char *names, const Unit *units)
{
  while (*names != '\0') {
    const gsize length = strcspn (names, "|");

    for (const Unit *unit = units; unit->suffix != NULL && strncmp (simple, names, length) == 0; unit++) {
      if (g_str_equal (simple + length, unit->suffix))
        return unit->factor;
    }
    names += length + (names[length] == '|');
  }
  return NAN;
}

WfGraphKey
wf_graph_key_find (WfGraphPart part, const char *name)
{
  g_autofree char *simple = wf_attribute_simplify_name (name);

  for (const WfColumn *column = wf_graph_table_get_columns (part); column->key != NULL; column++) {
    g_autofree char *own = wf_attribute_simplify_name (column->key);

    if (g_str_equal (simple, own))
      return (WfGraphKey){ column->key, 1 };
  }
  for (gsize i = 0; i < G_N_ELEMENTS (synonyms); i++) {
    const double factor =
        synonyms[i].part == part ? match (simple, synonyms[i].names, synonyms[i].units) : NAN;

    if (!isnan (factor))
      return (WfGraphKey){ synonyms[i].key, factor };
  }
  for (gsize pair = 0; pair < G_N_ELEMENTS (end_words) && part == WF_GRAPH_ARCS; pair++) {
    if (names_end (name, pair, 0) || names_end (name, pair, 1))
      return (WfGraphKey){ names_end (name, pair, 0) ? "source" : "target", 1 };
  }
  return (WfGraphKey){ NULL };
}
