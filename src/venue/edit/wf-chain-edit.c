#include "venue/edit/wf-chain-edit.h"

#include "base/wf-array.h"
#include "venue/edit/wf-edit.h"
#include "venue/model/wf-fields.h"
#include "venue/model/wf-query.h"

/* One node of a run, with the link by which it is reached. */
typedef struct {
  WfId node;
  WfId link;
} Stop;

typedef struct {
  const WfVenue *venue;
  WfItemSet *chosen; /* Nodes, and the links already walked. */
  gboolean (*may_pass) (const WfVenue *venue, WfId node, const WfLink *in, const WfLink *out);
} Finder;

static gboolean
is_within (const Finder *self, const WfLink *link)
{
  return link->from != link->to && wf_item_set_has (self->chosen, WF_ITEM_NODE, link->from) &&
         wf_item_set_has (self->chosen, WF_ITEM_NODE, link->to) && !wf_link_changes_floor (self->venue, link);
}

/* The link by which a run that came in by @in leaves @node, or NULL if it ends there. */
static const WfLink *
continuation (const Finder *self, WfId node, const WfLink *in)
{
  const WfLink *out = NULL;

  WF_FOREACH_LINK_AT (link, self->venue, node) {
    if (link->id == in->id || !is_within (self, link))
      continue;
    if (out != NULL)
      return NULL;
    out = link;
  }
  return out != NULL && (self->may_pass == NULL || self->may_pass (self->venue, node, in, out)) ? out : NULL;
}

static GArray *
walk_run (const Finder *self, WfId node, const WfLink *link)
{
  GArray *run = WF_ARRAY_NEW (Stop);

  g_array_append_vals (run, &(Stop){ node, WF_NO_ID }, 1);
  while (link != NULL && !wf_item_set_has (self->chosen, WF_ITEM_LINK, link->id)) {
    wf_item_set_add (self->chosen, WF_ITEM_LINK, link->id);
    node = wf_link_get_other_end (link, node);
    g_array_append_vals (run, &(Stop){ node, link->id }, 1);
    link = continuation (self, node, link);
  }
  return run;
}

static GPtrArray *
find_runs (Finder finder, const WfItemSet *items)
{
  g_autoptr (WfItemSet) chosen = wf_item_set_new ();
  g_autoptr (GArray) nodes = wf_item_set_list_spanned_nodes (items, finder.venue);
  GPtrArray *runs = g_ptr_array_new_with_free_func ((GDestroyNotify) g_array_unref);

  finder.chosen = chosen;
  wf_item_set_add_all (chosen, WF_ITEM_NODE, nodes);

  /* Any links that remain form closed loops, which may start anywhere. */
  for (int rings = 0; rings < 2; rings++) {
    WF_ARRAY_FOREACH (WfId, node, nodes) {
      WF_FOREACH_LINK_AT (link, finder.venue, *node) {
        if (is_within (&finder, link) && !wf_item_set_has (chosen, WF_ITEM_LINK, link->id) &&
            (rings || continuation (&finder, *node, link) == NULL))
          g_ptr_array_add (runs, walk_run (&finder, *node, link));
      }
    }
  }
  return runs;
}

static WfPoint *
list_points (const WfVenue *venue, const GArray *run)
{
  WfPoint *points = g_new0 (WfPoint, run->len);

  for (guint i = 0; i < run->len; i++)
    points[i] = wf_venue_get_node (venue, g_array_index (run, Stop, i).node)->at;
  return points;
}

static guint
straighten_run (WfVenue *venue, const GArray *run)
{
  g_autofree WfPoint *points = list_points (venue, run);
  const guint last = run->len - 1;
  const double length = wf_polyline_measure (points, run->len);
  double walked = 0;
  guint n_moved = 0;

  if (wf_point_equal (points[0], points[last]))
    return 0;
  for (guint i = 1; i < last; i++) {
    WfNode node = *wf_venue_get_node (venue, g_array_index (run, Stop, i).node);

    walked += wf_point_distance (points[i - 1], points[i]);
    node.at = wf_edit_position (wf_point_lerp (points[0], points[last], walked / length));
    n_moved += !wf_point_equal (node.at, points[i]);
    wf_venue_put (venue, WF_ITEM_NODE, &node);
  }
  return n_moved;
}

guint
wf_chain_straighten (WfVenue *venue, const WfItemSet *items)
{
  g_autoptr (GPtrArray) runs = find_runs ((Finder){ .venue = venue }, items);
  guint n_moved = 0;

  for (guint i = 0; i < runs->len; i++)
    n_moved += straighten_run (venue, runs->pdata[i]);
  return n_moved;
}

/* Whether one link could stand for the two without losing anything. */
static gboolean
is_dispensable (const WfVenue *venue, WfId node, const WfLink *in, const WfLink *out)
{
  WfLink same = *in;
  guint n_links = 0;

  WF_FOREACH_LINK_AT (link, venue, node)
    n_links++;
  if (n_links != 2 || wf_venue_is_access (venue, node) || wf_venue_get_node (venue, node)->extra != NULL)
    return FALSE;
  if (in->kind == WF_KIND_LIFT || isnan (in->length_m) != isnan (out->length_m) ||
      isnan (in->seconds) != isnan (out->seconds) || (in->oneway && (in->to == node) != (out->from == node)))
    return FALSE;

  same.id = out->id;
  same.from = out->from;
  same.to = out->to;
  same.length_m = out->length_m;
  same.seconds = out->seconds;
  return wf_schema_equal (wf_schema_get (WF_ITEM_LINK), &same, out);
}

static double
add_amounts (double a, double b)
{
  return isnan (a) ? a : MIN (round ((a + b) * 1e9) / 1e9, WF_MAX_NUMBER);
}

/* Stretches the link @in over @node to the far end of @out. */
static gboolean
dissolve (WfVenue *venue, WfId node, WfId in, WfId out)
{
  WfLink joined = *wf_venue_get_link (venue, in);
  const WfLink second = *wf_venue_get_link (venue, out);
  const WfId near = wf_link_get_other_end (&joined, node);
  const WfId far = wf_link_get_other_end (&second, node);

  if (near == far || wf_query_link_between (venue, near, far) != NULL)
    return FALSE;
  *(joined.from == node ? &joined.from : &joined.to) = far;
  joined.length_m = add_amounts (joined.length_m, second.length_m);
  joined.seconds = add_amounts (joined.seconds, second.seconds);
  wf_venue_put (venue, WF_ITEM_LINK, &joined);
  wf_edit_delete_one (venue, WF_ITEM_NODE, node);
  return TRUE;
}

static guint
simplify_run (WfVenue *venue, const GArray *run, double tolerance)
{
  const Stop *stops = WF_ARRAY_DATA (Stop, run);
  g_autofree WfPoint *points = list_points (venue, run);
  g_autofree gboolean *keep = g_new (gboolean, run->len);
  WfId in = stops[1].link;
  guint n_removed = 0;

  wf_polyline_simplify (points, run->len, tolerance, keep);
  for (guint i = 1; i + 1 < run->len; i++) {
    if (!keep[i] && dissolve (venue, stops[i].node, in, stops[i + 1].link))
      n_removed++;
    else
      in = stops[i + 1].link;
  }
  return n_removed;
}

guint
wf_chain_simplify (WfVenue *venue, const WfItemSet *items, double tolerance)
{
  g_autoptr (GPtrArray) runs = find_runs ((Finder){ .venue = venue, .may_pass = is_dispensable }, items);
  guint n_removed = 0;

  for (guint i = 0; i < runs->len; i++)
    n_removed += simplify_run (venue, runs->pdata[i], tolerance);
  return n_removed;
}

gboolean
wf_chain_remove_bend (WfVenue *venue, WfId node)
{
  const WfLink *links[2] = { NULL, NULL };

  WF_FOREACH_LINK_AT (link, venue, node) {
    if (wf_link_changes_floor (venue, link))
      return FALSE;
    links[links[0] != NULL] = link;
  }
  return links[1] != NULL && is_dispensable (venue, node, links[0], links[1]) &&
         dissolve (venue, node, links[0]->id, links[1]->id);
}

static void
point_from (WfVenue *venue, WfId id, WfId node, gboolean oneway)
{
  WfLink link = *wf_venue_get_link (venue, id);

  link.to = wf_link_get_other_end (&link, node);
  link.from = node;
  link.oneway = oneway;
  wf_venue_put (venue, WF_ITEM_LINK, &link);
}

void
wf_chain_make_oneway (WfVenue *venue, const GArray *links)
{
  g_autoptr (WfItemSet) items = wf_item_set_new ();

  wf_item_set_add_all (items, WF_ITEM_LINK, links);
  WF_ARRAY_FOREACH (const WfId, id, links)
    point_from (venue, *id, wf_venue_get_link (venue, *id)->from, TRUE);

  g_autoptr (GPtrArray) runs = find_runs ((Finder){ .venue = venue }, items);

  for (guint r = 0; r < runs->len; r++) {
    const GArray *run = runs->pdata[r];
    const Stop *stops = WF_ARRAY_DATA (Stop, run);
    const gboolean forward = wf_venue_get_link (venue, stops[1].link)->from == stops[0].node;

    for (guint i = 1; i < run->len; i++) {
      if (wf_item_set_has (items, WF_ITEM_LINK, stops[i].link))
        point_from (venue, stops[i].link, stops[forward ? i - 1 : i].node, TRUE);
    }
  }
}

void
wf_chain_reverse (WfVenue *venue, const GArray *links)
{
  WF_ARRAY_FOREACH (const WfId, id, links) {
    const WfLink *link = wf_venue_get_link (venue, *id);

    point_from (venue, *id, link->to, link->oneway);
  }
}
