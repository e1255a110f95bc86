#include "publish/site/wf-site-turns.h"

#include "base/wf-array.h"
#include "base/wf-json-writer.h"
#include "publish/site/wf-site-arc.h"
#include "publish/site/wf-site-rows.h"
#include "route/directions/wf-directions.h"
#include "route/directions/wf-phrases.h"
#include "route/graph/wf-cost.h"

/* Turns are judged on the whole venue, as the editor judges them, and only those between public links are
 * listed. Without steps some ways are no longer rivals, so that graph has a list of its differences. */

#define NOT_TOLD (-1)

/* Wider than the search's own allowance for ties. */
#define COST_TOLERANCE 1e-9

typedef struct {
  WfSiteArc arc;
  guint32 head; /* A rank. */
  double cost;
} Exit;

/* The open public arcs of one graph. */
typedef struct {
  const WfGraph *graph;
  GArray *exits;
  guint *first_exit; /* By node, and one more. */
  double *least;     /* By node: its cost from the current one by up to two arcs. */
  GString *rows;
} Mode;

typedef struct {
  const WfPublic *public;
  Mode any, step_free;
  WfSiteTable sayings;
  GString *saying;
} Lister;

#define FOREACH_EXIT(exit, mode, node)                                                                 \
  for (const Exit *exit = WF_ARRAY_DATA (Exit, (mode)->exits) + (mode)->first_exit[node]; /* NOLINT */ \
       (exit) < WF_ARRAY_DATA (Exit, (mode)->exits) + (mode)->first_exit[(node) + 1]; (exit)++)

static void
mode_init (Mode *self, const WfGraph *graph, const WfPublic *public)
{
  const GPtrArray *nodes = public->items[WF_ITEM_NODE];

  *self = (Mode){
    graph,
    g_array_sized_new (FALSE, FALSE, sizeof (Exit), 1),
    g_new0 (guint, nodes->len + 1),
    g_new0 (double, nodes->len + 1),
    g_string_new ("["),
  };
  for (guint i = 0; i < nodes->len; i++) {
    const WfId node = ((const WfNode *) nodes->pdata[i])->id;

    WF_FOREACH_LINK_AT (link, public->graph->venue, node) {
      const WfSiteArc arc = wf_site_arc_from (link, node);
      const Exit exit = {
        arc,
        wf_public_get_rank (public, WF_ITEM_NODE, arc.head),
        wf_link_get_cost (graph->venue, link, graph->request->by).cost,
      };

      if (wf_public_has (public, WF_ITEM_LINK, link->id) &&
          wf_request_admits_passage (graph->request, graph->venue, link, link->from == node))
        g_array_append_val (self->exits, exit);
    }
    self->first_exit[i + 1] = self->exits->len;
  }
}

static void
mode_finish (Mode *self, GString *out, const char *key)
{
  wf_json_begin_value (out, key);
  g_string_append_printf (out, "%s]", self->rows->str);
  g_string_free (self->rows, TRUE);
  g_free (self->least);
  g_free (self->first_exit);
  g_array_unref (self->exits);
}

static void
price_surroundings (Mode *self, guint32 node)
{
  FOREACH_EXIT (in, self, node) {
    FOREACH_EXIT (out, self, in->head)
      self->least[out->head] = INFINITY;
  }
  self->least[node] = 0;
  FOREACH_EXIT (in, self, node) {
    self->least[in->head] = MIN (self->least[in->head], in->cost);
    FOREACH_EXIT (out, self, in->head)
      self->least[out->head] = MIN (self->least[out->head], in->cost + out->cost);
  }
}

/* In an area every door sees many others, and nearly every pair of lines is a detour that no route takes. */
static gboolean
may_be_taken (const Mode *self, const Exit *in, const Exit *out)
{
  return in->cost + out->cost <= self->least[out->head] * (1 + COST_TOLERANCE) &&
         out->arc.head != in->arc.tail;
}

static void
add_sentence (GString *saying, const char *key, WfTurn turn, const WfPlace *landmark)
{
  g_autoptr (GString) text = g_string_new (NULL);

  if (turn.shape != WF_TURN_NONE)
    wf_say_turn (text, turn, landmark != NULL ? wf_place_get_label (landmark) : NULL);
  wf_json_add_text (saying, key, text->str);
}

/* @out begins at the end of @in, or of a jog after it. */
static int
judge (Lister *self, const WfGraph *graph, WfSiteArc in, WfSiteArc out)
{
  const WfSpan back = wf_ray_new (graph, in.head, in.link->id);
  const WfSpan ahead = wf_ray_new (graph, out.tail, out.link->id);
  const WfTurn turn = wf_turn_judge (graph, back, ahead);

  if (turn.shape == WF_TURN_NONE)
    return NOT_TOLD;

  const gboolean boards = out.link->kind != WF_KIND_WALK && out.link->kind != in.link->kind;
  const WfTurn told = boards ? wf_turn_before_boarding (turn) : turn;
  const WfPlace *landmark = wf_public_find_nearby_place (self->public, in.head);
  GString *saying = g_string_assign (self->saying, "{");

  wf_json_add_text (saying, "action", wf_action_get_name (wf_turn_get_action (turn)));
  add_sentence (saying, "text", told, NULL);
  if (landmark != NULL)
    add_sentence (saying, "withLandmark", told, landmark);
  wf_json_add_number (saying, "side", turn.side);
  wf_json_add_flag (saying, "boards", boards);
  wf_json_add_flag (saying, "fromDoor", wf_turn_is_simple (turn) && wf_ray_is_spur (graph, back));
  wf_json_add_flag (saying, "toDoor", wf_turn_is_simple (turn) && wf_ray_is_spur (graph, ahead));
  return (int) wf_site_table_add (&self->sayings, g_string_append_c (saying, '}')->str);
}

/* @is_listed is whether the list for any route has had its say on this turn. */
static void
add_turn (Lister *self, const Mode *mode, WfSiteArc in, const WfSiteArc *jog, WfSiteArc out,
          gboolean is_listed)
{
  const int saying = judge (self, mode->graph, in, out);
  const double first = wf_site_arc_get_number (in, self->public);
  const double last = wf_site_arc_get_number (out, self->public);

  if (saying == (is_listed ? judge (self, self->any.graph, in, out) : NOT_TOLD))
    return;
  if (jog != NULL)
    WF_PAGE_APPEND_ROW (mode->rows, saying, first, wf_site_arc_get_number (*jog, self->public), last);
  else
    WF_PAGE_APPEND_ROW (mode->rows, saying, first, last);
}

static void
add_turns_between (Lister *self, const Mode *mode, const Exit *in, const Exit *out)
{
  const WfVenue *venue = mode->graph->venue;
  const gboolean is_listed = mode != &self->any && may_be_taken (&self->any, in, out);

  add_turn (self, mode, in->arc, NULL, out->arc, is_listed);
  if (!wf_site_arc_is_walk (out->arc, venue) ||
      !wf_ray_is_jog (mode->graph, wf_ray_new (mode->graph, out->arc.tail, out->arc.link->id)))
    return;
  FOREACH_EXIT (beyond, mode, out->head) {
    if (wf_site_arc_is_walk (beyond->arc, venue) && beyond->arc.head != out->arc.tail)
      add_turn (self, mode, in->arc, &out->arc, beyond->arc, is_listed);
  }
}

/* The turns at the far ends of the node's arcs. */
static void
add_turns_after (Lister *self, Mode *mode, guint32 node)
{
  price_surroundings (mode, node);
  FOREACH_EXIT (in, mode, node) {
    FOREACH_EXIT (out, mode, in->head) {
      if (may_be_taken (mode, in, out) && wf_site_arc_is_level (in->arc, mode->graph->venue) &&
          wf_site_arc_is_level (out->arc, mode->graph->venue))
        add_turns_between (self, mode, in, out);
    }
  }
}

void
wf_site_turns_append (GString *out, const WfPublic *public)
{
  WfRequest request = *public->graph->request;

  request.step_free = TRUE;

  g_autoptr (WfGraph) step_free = wf_graph_update (public->graph, public->graph->expansion->drawn, &request);
  g_autoptr (GString) saying = g_string_new (NULL);
  Lister self = { public, .saying = saying };

  wf_site_table_init (&self.sayings);
  mode_init (&self.any, public->graph, public);
  mode_init (&self.step_free, step_free, public);
  for (guint32 node = 0; node < public->items[WF_ITEM_NODE]->len; node++) {
    add_turns_after (&self, &self.any, node);
    add_turns_after (&self, &self.step_free, node);
  }
  mode_finish (&self.any, out, "turns");
  mode_finish (&self.step_free, out, "stepFreeTurns");
  wf_site_table_append (&self.sayings, out, "sayings");
  wf_site_table_clear (&self.sayings);
}
