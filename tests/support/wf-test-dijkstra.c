#include "support/wf-test-dijkstra.h"

#include "base/wf-array.h"

#define NO_VERTEX G_MAXUINT

typedef struct {
  double metres, seconds, cost;
} Price;

typedef struct {
  guint from, to;
  double cost;
} Edge;

/* Each node is a vertex, and so is each distinct terminal on a link, which cuts that link in pieces. */
typedef struct {
  GArray *vertices; /* Of WfTerminal. */
  GArray *edges;
} Network;

static double
get_scale (const WfFloor *floor)
{
  return isnan (floor->scale) ? 1 : floor->scale;
}

typedef struct {
  double east, south, up;
} Location;

static Location
locate (const WfVenue *venue, const WfNode *node)
{
  const WfFloor *floor = wf_venue_get_floor (venue, node->floor);
  const double radius = hypot (node->at.x, node->at.y) * get_scale (floor);
  const double angle = atan2 (node->at.y, node->at.x) + floor->rotation_deg * G_PI / 180;

  return (Location){ floor->offset_m.x + radius * cos (angle), floor->offset_m.y + radius * sin (angle),
                     isnan (floor->elevation_m) ? 4 * floor->level : floor->elevation_m };
}

static double
get_length (const WfVenue *venue, const WfLink *link)
{
  const WfNode *from = wf_venue_get_node (venue, link->from);
  const WfNode *to = wf_venue_get_node (venue, link->to);
  const Location a = locate (venue, from);
  const Location b = locate (venue, to);
  const double climb = fabs (a.up - b.up);

  if (!isnan (link->length_m))
    return link->length_m;
  if (from->floor == to->floor)
    return hypot (from->at.x - to->at.x, from->at.y - to->at.y) *
           get_scale (wf_venue_get_floor (venue, from->floor));
  if (link->kind == WF_KIND_LIFT)
    return climb;
  if (link->kind == WF_KIND_STAIRS || link->kind == WF_KIND_ESCALATOR)
    return 2 * climb;
  if (link->kind == WF_KIND_RAMP)
    return 12 * climb;
  return hypot (climb, hypot (a.east - b.east, a.south - b.south));
}

static Price
get_price (const WfVenue *venue, const WfRequest *request, const WfLink *link)
{
  const WfSpeeds *speeds = &wf_venue_get_header (venue)->speeds;
  Price price = { get_length (venue, link), link->seconds };

  if (isnan (price.seconds)) {
    price.seconds = price.metres / speeds->metres_per_second[link->kind];
    if (link->kind == WF_KIND_LIFT)
      price.seconds += speeds->lift_wait_s;
  }
  price.cost = link->factor * (request->by == WF_BY_DISTANCE ? price.metres : price.seconds);
  return price;
}

static gboolean
lists (WfTexts texts, const char *text)
{
  return texts != NULL && g_strv_contains (texts, text);
}

static gboolean
is_open (const WfVenue *venue, const WfRequest *request, const WfLink *link, gboolean forwards)
{
  const gboolean stepped_kind = link->kind == WF_KIND_STAIRS || link->kind == WF_KIND_ESCALATOR;
  const gboolean has_steps =
      link->step_free == WF_STEP_FREE_NO || (stepped_kind && link->step_free != WF_STEP_FREE_YES);

  for (WfTexts tag = link->tags; tag != NULL && *tag != NULL && !request->allow_every_tag; tag++) {
    if ((lists (wf_venue_get_header (venue)->avoid, *tag) || lists (request->avoid, *tag)) &&
        !lists (request->allow, *tag))
      return FALSE;
  }
  return link->from != link->to && !(request->step_free && has_steps) &&
         (forwards || !link->oneway || request->ignore_oneway);
}

static guint
find_vertex (const Network *self, WfTerminal wanted)
{
  for (guint i = 0; i < self->vertices->len; i++) {
    const WfTerminal *vertex = &g_array_index (self->vertices, WfTerminal, i);

    if (vertex->node == wanted.node && vertex->link == wanted.link && vertex->fraction == wanted.fraction)
      return i;
  }
  return NO_VERTEX;
}

static void
add_vertices (Network *self, const GArray *terminals)
{
  WF_ARRAY_FOREACH (const WfTerminal, terminal, terminals) {
    if (find_vertex (self, *terminal) == NO_VERTEX)
      g_array_append_vals (self->vertices, terminal, 1);
  }
}

static void
add_edges (Network *self, const WfVenue *venue, const WfRequest *request, const WfLink *link)
{
  const double cost = get_price (venue, request, link).cost;
  guint at = find_vertex (self, wf_terminal_at_node (link->from));
  double done = 0;

  while (done < 1) {
    guint next = find_vertex (self, wf_terminal_at_node (link->to));
    double reach = 1;

    for (guint i = 0; i < self->vertices->len; i++) {
      const WfTerminal *cut = &g_array_index (self->vertices, WfTerminal, i);

      if (cut->link == link->id && cut->fraction > done && cut->fraction < reach) {
        next = i;
        reach = cut->fraction;
      }
    }
    if (is_open (venue, request, link, TRUE))
      g_array_append_vals (self->edges, &(Edge){ at, next, cost * (reach - done) }, 1);
    if (is_open (venue, request, link, FALSE))
      g_array_append_vals (self->edges, &(Edge){ next, at, cost * (reach - done) }, 1);
    at = next;
    done = reach;
  }
}

typedef struct {
  double cost;
  guint parent;
  gboolean done;
} Label;

static Label *
run_dijkstra (const Network *self, const GArray *sources, gboolean backwards)
{
  const guint n = self->vertices->len;
  Label *labels = g_new0 (Label, n + 1);

  /* The extra label stays unreached, and stands for "none left". */
  for (guint i = 0; i <= n; i++)
    labels[i] = (Label){ INFINITY, NO_VERTEX, FALSE };
  WF_ARRAY_FOREACH (const WfTerminal, source, sources)
    labels[find_vertex (self, *source)].cost = 0;

  for (;;) {
    guint nearest = n;

    for (guint i = 0; i < n; i++) {
      if (!labels[i].done && labels[i].cost < labels[nearest].cost)
        nearest = i;
    }
    if (nearest == n)
      return labels;
    labels[nearest].done = TRUE;
    WF_ARRAY_FOREACH (const Edge, edge, self->edges) {
      Label *far = &labels[backwards ? edge->from : edge->to];

      if ((backwards ? edge->to : edge->from) == nearest && labels[nearest].cost + edge->cost < far->cost)
        *far = (Label){ labels[nearest].cost + edge->cost, nearest, FALSE };
    }
  }
}

/* The best route is the only one if no other edge lies on a route that is as cheap, and it passes no other
 * end. */
static gboolean
is_unique (const Network *self, const Label *out, const GArray *ends, guint end, guint n_edges)
{
  g_autofree Label *back = run_dijkstra (self, ends, TRUE);
  const double limit = out[end].cost + 1e-7 * (1 + out[end].cost);
  guint n_cheap = 0;

  WF_ARRAY_FOREACH (const WfTerminal, other, ends) {
    const guint vertex = find_vertex (self, *other);

    if (vertex != end && out[vertex].cost <= limit)
      return FALSE;
  }
  WF_ARRAY_FOREACH (const Edge, edge, self->edges)
    n_cheap += out[edge->from].cost + edge->cost + back[edge->to].cost <= limit;
  return n_cheap == n_edges;
}

WfTestAnswer
wf_test_dijkstra (const WfVenue *venue, const WfRequest *request, const GArray *starts, const GArray *ends)
{
  g_autoptr (GArray) vertices = WF_ARRAY_NEW (WfTerminal);
  g_autoptr (GArray) edges = WF_ARRAY_NEW (Edge);
  Network network = { vertices, edges };
  WfTestAnswer answer = { INFINITY, FALSE, WF_ARRAY_NEW (WfId) };
  guint end = NO_VERTEX;
  guint n_walked = 0;

  WF_FOREACH (WfNode, node, venue, WF_ITEM_NODE)
    g_array_append_vals (vertices, &(WfTerminal){ node->id, WF_NO_ID, 0 }, 1);
  add_vertices (&network, starts);
  add_vertices (&network, ends);
  WF_FOREACH (WfLink, link, venue, WF_ITEM_LINK)
    add_edges (&network, venue, request, link);

  g_autofree Label *out = run_dijkstra (&network, starts, FALSE);

  WF_ARRAY_FOREACH (const WfTerminal, terminal, ends) {
    const guint vertex = find_vertex (&network, *terminal);

    if (out[vertex].cost < answer.cost) {
      answer.cost = out[vertex].cost;
      end = vertex;
    }
  }
  for (guint at = end; at != NO_VERTEX; at = out[at].parent, n_walked++) {
    if (g_array_index (vertices, WfTerminal, at).node != WF_NO_ID)
      g_array_prepend_val (answer.nodes, g_array_index (vertices, WfTerminal, at).node);
  }
  answer.unique = end != NO_VERTEX && is_unique (&network, out, ends, end, n_walked - 1);
  return answer;
}

void
wf_test_answer_clear (WfTestAnswer *self)
{
  g_clear_pointer (&self->nodes, g_array_unref);
}

/* The waypoint as a terminal, checked against where it says it is. Only a route's ends may be off the nodes.
 */
static WfTerminal
identify (const WfVenue *venue, const WfRoute *route, guint index, WfTerminal start, WfTerminal end)
{
  const WfWaypoint *waypoint = wf_route_get_waypoint (route, index);
  WfTerminal terminal = index == 0 ? start : wf_terminal_at_node (waypoint->node);

  if (index > 0 && index == route->waypoints->len - 1)
    terminal = end;
  g_assert_cmpint (waypoint->node, ==, terminal.node);

  const WfLink *link = wf_venue_get_link (venue, terminal.link);
  const WfNode *a = wf_venue_get_node (venue, link != NULL ? link->from : terminal.node);
  const WfNode *b = wf_venue_get_node (venue, link != NULL ? link->to : terminal.node);

  g_assert_nonnull (a);
  g_assert_cmpint (waypoint->floor, ==, a->floor);
  g_assert_cmpfloat (wf_point_distance (waypoint->at, wf_point_lerp (a->at, b->at, terminal.fraction)), <,
                     1e-9);
  return terminal;
}

static double
fraction_along (const WfLink *link, WfTerminal terminal)
{
  g_assert_true (terminal.link == link->id || terminal.node == link->from || terminal.node == link->to);
  if (terminal.node == WF_NO_ID)
    return terminal.fraction;
  return terminal.node == link->from ? 0 : 1;
}

void
wf_test_assert_valid_route (const WfVenue *venue, const WfRequest *request, const WfRoute *route,
                            const GArray *starts, const GArray *ends)
{
  g_assert_cmpuint (route->start, <, starts->len);
  g_assert_cmpuint (route->end, <, ends->len);

  const WfTerminal start = g_array_index (starts, WfTerminal, route->start);
  const WfTerminal end = g_array_index (ends, WfTerminal, route->end);
  g_autoptr (GHashTable) visited = g_hash_table_new (NULL, NULL);
  WfTerminal here = start;
  gboolean calibrated = TRUE;
  Price total = { 0, 0, 0 };

  for (guint i = 0; i < route->waypoints->len; i++) {
    const WfWaypoint *waypoint = wf_route_get_waypoint (route, i);
    const WfTerminal next = identify (venue, route, i, start, end);

    if (i > 0) {
      const WfLink *link = wf_venue_get_link (venue, waypoint->link);
      const Price price = get_price (venue, request, link);
      const double share = fraction_along (link, next) - fraction_along (link, here);

      g_assert_cmpfloat (share, !=, 0);
      g_assert_cmpint (waypoint->link, !=, waypoint[-1].link);
      g_assert_true (is_open (venue, request, link, share > 0));
      total.metres += fabs (share) * price.metres;
      total.seconds += fabs (share) * price.seconds;
      total.cost += fabs (share) * price.cost;
    }
    g_assert_true (next.node == WF_NO_ID || g_hash_table_add (visited, GINT_TO_POINTER (next.node)));
    wf_test_assert_close (waypoint->metres, total.metres);
    wf_test_assert_close (waypoint->seconds, total.seconds);
    calibrated = calibrated && !isnan (wf_venue_get_floor (venue, waypoint->floor)->scale);
    here = next;
  }
  g_assert_true (here.node == end.node && here.link == end.link && here.fraction == end.fraction);
  g_assert_cmpint (route->calibrated, ==, calibrated);
  wf_test_assert_close (route->metres, total.metres);
  wf_test_assert_close (route->seconds, total.seconds);
  wf_test_assert_close (route->cost, total.cost);
}
