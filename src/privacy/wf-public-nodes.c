#include "privacy/wf-public-nodes.h"

#include <glib/gi18n-lib.h>

#include "base/wf-array.h"
#include "base/wf-error.h"
#include "route/search/wf-stop.h"

#define MAX_LISTED_GROUPS 20

/* The searches are breadth-first. Their queue, `visited`, is kept afterwards, so that their marks can be
 * undone. */

static void
visit (WfPublicNodes *self, GArray *visited, WfVertices nodes, WfNodePrivacy privacy)
{
  for (guint i = 0; i < nodes.n; i++) {
    if (self->nodes[nodes.vertices[i]] == WF_NODE_UNREACHED) {
      self->nodes[nodes.vertices[i]] = privacy;
      g_array_append_val (visited, nodes.vertices[i]);
    }
  }
}

static WfVertices
get_vertices (const GArray *array)
{
  return (WfVertices){ WF_ARRAY_DATA (guint32, array), array->len };
}

static void
walk_from (WfPublicNodes *self, GArray *visited, const GArray *doors)
{
  guint i = visited->len;

  for (visit (self, visited, get_vertices (doors), WF_NODE_PUBLIC); i < visited->len; i++)
    visit (
        self, visited,
        wf_digraph_get_neighbours (self->groups->open, WF_ALONG_ARROWS, g_array_index (visited, guint32, i)),
        WF_NODE_PUBLIC);
}

/* Hides what lies beyond the closed links at the nodes of @visited, and all that is joined to the hidden
 * ones. */
static void
hide_beyond (WfPublicNodes *self, GArray *visited)
{
  for (guint i = 0; i < visited->len; i++) {
    const guint32 node = g_array_index (visited, guint32, i);

    visit (self, visited, wf_digraph_get_neighbours (self->groups->closed, WF_ALONG_ARROWS, node),
           WF_NODE_HIDDEN);
    for (WfSense sense = 0; sense < WF_N_SENSES && self->nodes[node] == WF_NODE_HIDDEN; sense++)
      visit (self, visited, wf_digraph_get_neighbours (self->groups->open, sense, node), WF_NODE_HIDDEN);
  }
}

static void
doubt (WfPublicNodes *self, guint32 network, WfDoubt why)
{
  self->is_in_doubt[network] = TRUE;
  self->doubt = why;
}

static void
doubt_everything (WfPublicNodes *self, WfDoubt why)
{
  for (guint i = 0; i < self->groups->groups->len; i++)
    doubt (self, ((const WfPlaceGroup *) self->groups->groups->pdata[i])->network, why);
}

/* Whether setting out from @group would hide another that has as good a claim to be the start. */
static gboolean
hides_rival (WfPublicNodes *self, const WfPlaceGroup *group)
{
  g_autoptr (GArray) visited = WF_ARRAY_NEW (guint32);
  gboolean found = FALSE;

  walk_from (self, visited, group->doors);
  hide_beyond (self, visited);
  WF_ARRAY_FOREACH (const guint32, node, visited) {
    const WfPlaceGroup *other = self->groups->by_part[self->groups->parts[*node]];

    found |= self->nodes[*node] == WF_NODE_HIDDEN && other != NULL && other != group &&
             other->has_entrance == group->has_entrance;
    self->nodes[*node] = WF_NODE_UNREACHED;
  }
  return found;
}

static void
find_rivals (WfPublicNodes *self, gboolean with_entrance)
{
  const GPtrArray *groups = self->groups->groups;

  for (guint i = 0; i < groups->len; i++) {
    const WfPlaceGroup *group = groups->pdata[i];

    if (group->has_entrance == with_entrance && !self->is_in_doubt[group->network] &&
        hides_rival (self, group))
      doubt (self, group->network, WF_DOUBT_PARTED);
  }
}

static GArray *
list_closed_entrances (const WfPlaceGroups *groups)
{
  GArray *doors = WF_ARRAY_NEW (guint32);

  WF_FOREACH (WfPlace, place, groups->venue, WF_ITEM_PLACE) {
    if (wf_request_admits_place (groups->request, groups->venue, place) ||
        !wf_place_is_of_category (place, "entrance"))
      continue;
    for (gsize i = 0; i < place->access.n; i++)
      g_array_append_vals (doors, &(guint32){ wf_place_groups_get_node (groups, place->access.ids[i]) }, 1);
  }
  return doors;
}

/* With no open entrance anywhere, a network that has a closed one may be the venue or its staff wing. */
static void
doubt_closed_entrances (WfPublicNodes *self, const GArray *doors)
{
  const GPtrArray *groups = self->groups->groups;
  g_autofree guint8 *has_closed_entrance = g_new0 (guint8, self->groups->n_nodes + 1);
  gboolean has_several = FALSE;
  gboolean has_closed = FALSE;

  WF_ARRAY_FOREACH (const guint32, door, doors)
    has_closed_entrance[self->groups->networks[*door]] = TRUE;
  for (guint i = 0; i < groups->len; i++) {
    const guint32 network = ((const WfPlaceGroup *) groups->pdata[i])->network;

    has_several |= network != ((const WfPlaceGroup *) groups->pdata[0])->network;
    has_closed |= has_closed_entrance[network];
  }
  if (has_several && has_closed)
    doubt_everything (self, WF_DOUBT_PARTED);
}

static void
infer_starts (WfPublicNodes *self)
{
  const GPtrArray *groups = self->groups->groups;
  g_autoptr (GArray) closed_entrances = list_closed_entrances (self->groups);
  g_autoptr (GArray) visited = WF_ARRAY_NEW (guint32);
  guint i = 0;

  find_rivals (self, TRUE);
  for (; i < groups->len && ((const WfPlaceGroup *) groups->pdata[i])->has_entrance; i++)
    walk_from (self, visited, ((const WfPlaceGroup *) groups->pdata[i])->doors);
  if (i > 0)
    visit (self, visited, get_vertices (closed_entrances), WF_NODE_HIDDEN);
  else
    doubt_closed_entrances (self, closed_entrances);
  hide_beyond (self, visited);

  find_rivals (self, FALSE);
  for (; i < groups->len; i++) {
    g_array_set_size (visited, 0);
    walk_from (self, visited, ((const WfPlaceGroup *) groups->pdata[i])->doors);
    hide_beyond (self, visited);
  }
}

static GPtrArray *
list_usable_starts (const WfPlaceGroups *groups, WfTexts starts)
{
  g_autoptr (GHashTable) ids = g_hash_table_new (g_str_hash, g_str_equal);
  GPtrArray *places = g_ptr_array_new ();

  for (; *starts != NULL; starts++)
    g_hash_table_add (ids, (gpointer) *starts);
  WF_FOREACH (WfPlace, place, groups->venue, WF_ITEM_PLACE) {
    if (g_hash_table_contains (ids, place->text_id) && place->access.n > 0 &&
        wf_request_admits_place (groups->request, groups->venue, place))
      g_ptr_array_add (places, (gpointer) place);
  }
  return places;
}

static void
follow_starts (WfPublicNodes *self, WfTexts starts)
{
  g_autoptr (GPtrArray) places = list_usable_starts (self->groups, starts);
  g_autoptr (GArray) visited = WF_ARRAY_NEW (guint32);

  if (places->len == 0) {
    infer_starts (self);
    if (self->groups->groups->len > 1)
      doubt_everything (self, WF_DOUBT_NO_START);
    return;
  }
  for (guint i = 0; i < places->len; i++) {
    g_autoptr (GArray) doors = wf_place_groups_list_doors (self->groups, places->pdata[i]);

    if (!wf_place_groups_is_shared (self->groups, places->pdata[i]))
      walk_from (self, visited, doors);
  }
  for (guint i = 0; i < places->len; i++) {
    const WfPlace *place = places->pdata[i];

    if (!wf_public_nodes_shows_any (self, place->access))
      doubt (self, self->groups->networks[wf_place_groups_get_node (self->groups, place->access.ids[0])],
             WF_DOUBT_TWO_SIDED);
  }
  hide_beyond (self, visited);
}

/* By node: it is a door of a place that is not public. */
static guint8 *
find_private_doors (const WfPublicNodes *self, GPtrArray *public_places)
{
  const WfPlaceGroups *groups = self->groups;
  guint8 *doors = g_new0 (guint8, groups->n_nodes + 1);

  WF_FOREACH (WfPlace, place, groups->venue, WF_ITEM_PLACE) {
    if (wf_request_admits_place (groups->request, groups->venue, place) &&
        wf_public_nodes_shows_any (self, place->access)) {
      g_ptr_array_add (public_places, (gpointer) place);
      continue;
    }
    for (gsize i = 0; i < place->access.n; i++)
      doors[wf_place_groups_get_node (groups, place->access.ids[i])] = TRUE;
  }
  return doors;
}

/* Makes public the nodes that open links lead to from @door, provided that they lead back to a public node
 * and pass no hidden door of a private place. Nodes that were @tried in vain are not searched again. */
static gboolean
add_exit_path (WfPublicNodes *self, guint32 door, const guint8 *private_doors, guint32 *tried)
{
  g_autoptr (GArray) visited = g_array_append_val (WF_ARRAY_NEW (guint32), door);
  gboolean leads_out = FALSE;

  tried[door] = door;
  for (guint i = 0; i < visited->len; i++) {
    const guint32 node = g_array_index (visited, guint32, i);
    const WfVertices next = wf_digraph_get_neighbours (self->groups->open, WF_ALONG_ARROWS, node);

    if (self->nodes[node] == WF_NODE_HIDDEN && private_doors[node])
      return FALSE;
    for (const guint32 *other = next.vertices; other < next.vertices + next.n; other++) {
      if (self->nodes[*other] == WF_NODE_PUBLIC) {
        leads_out = TRUE;
      } else if (tried[*other] == WF_NO_VERTEX) {
        tried[*other] = door;
        g_array_append_val (visited, *other);
      } else if (tried[*other] != door) {
        return FALSE;
      }
    }
  }
  for (guint i = 0; leads_out && i < visited->len; i++)
    self->nodes[g_array_index (visited, guint32, i)] = WF_NODE_PUBLIC;
  return leads_out;
}

/* A place such as a fairground ride is entered by one door and left by another, which visitors reach only
 * through the place. */
static gboolean
add_exit_paths (WfPublicNodes *self)
{
  g_autoptr (GPtrArray) places = g_ptr_array_new ();
  g_autofree guint8 *private_doors = find_private_doors (self, places);
  g_autofree guint32 *tried = wf_indices_new (self->groups->n_nodes);
  gboolean added = FALSE;

  for (guint i = 0; i < places->len; i++) {
    const WfIds access = ((const WfPlace *) places->pdata[i])->access;

    for (gsize j = 0; j < access.n; j++) {
      const guint32 door = wf_place_groups_get_node (self->groups, access.ids[j]);

      if (self->nodes[door] != WF_NODE_PUBLIC && tried[door] == WF_NO_VERTEX)
        added |= add_exit_path (self, door, private_doors, tried);
    }
  }
  return added;
}

WfPublicNodes *
wf_public_nodes_new (const WfAreaExpansion *expansion, const WfRequest *request)
{
  const WfTexts starts = wf_venue_get_header (expansion->drawn)->visitor_starts;
  WfPublicNodes *self = g_new0 (WfPublicNodes, 1);

  self->expansion = expansion;
  self->groups = wf_place_groups_new (expansion, request);
  self->nodes = g_new0 (guint8, self->groups->n_nodes + 1);
  self->is_in_doubt = g_new0 (guint8, self->groups->n_nodes + 1);
  if (starts != NULL)
    follow_starts (self, starts);
  else
    infer_starts (self);
  while (add_exit_paths (self))
    continue;
  return self;
}

void
wf_public_nodes_free (WfPublicNodes *self)
{
  wf_place_groups_free (self->groups);
  g_free (self->nodes);
  g_free (self->is_in_doubt);
  g_free (self);
}

void
wf_public_nodes_resolve_doubt (WfPublicNodes *self, WfIds nodes)
{
  g_autoptr (WfDepthFirst) search = wf_depth_first_new (self->groups->open, WF_ALONG_ARROWS);

  for (gsize i = 0; i < nodes.n; i++)
    wf_depth_first_explore (search, wf_place_groups_get_node (self->groups, nodes.ids[i]));
  for (guint32 node = 0; node < self->groups->n_nodes; node++) {
    if (!self->is_in_doubt[self->groups->networks[node]])
      continue;
    if (search->parent[node] != WF_NO_VERTEX)
      self->nodes[node] = WF_NODE_PUBLIC;
    else
      self->nodes[node] = nodes.n > 0 ? WF_NODE_HIDDEN : WF_NODE_PATH_ONLY;
  }
  for (gsize i = 0; i < nodes.n; i++) {
    if (wf_public_nodes_get_privacy (self, nodes.ids[i]) != WF_NODE_PUBLIC)
      self->nodes[wf_place_groups_get_node (self->groups, nodes.ids[i])] = WF_NODE_PATH_ONLY;
  }
}

const char *
wf_doubt_describe (WfDoubt doubt)
{
  static const char *const reasons[] = {
    [WF_DOUBT_PARTED] =
        N_ ("Only closed paths part some groups of places, and nothing says which are public"),
    [WF_DOUBT_NO_START] = N_ ("None of the places where visitors start is open and tied to a path"),
    [WF_DOUBT_TWO_SIDED] = N_ ("A place where visitors start has doors on both sides of a closed path"),
  };

  return _ (reasons[doubt]);
}

gboolean
wf_public_nodes_check (const WfPublicNodes *self, GError **error)
{
  if (self->doubt == WF_DOUBT_NONE)
    return TRUE;

  const GPtrArray *groups = self->groups->groups;
  g_autoptr (GString) list = g_string_new (NULL);
  guint n = 0;

  for (guint i = 0; i < groups->len; i++) {
    const WfPlaceGroup *group = groups->pdata[i];

    if (self->is_in_doubt[group->network] && ++n <= MAX_LISTED_GROUPS) {
      g_autofree char *names = wf_place_group_describe (group);

      g_string_append_printf (list, "\n  %u. %s", n, names);
    }
  }
  if (n > MAX_LISTED_GROUPS)
    g_string_append_printf (
        g_string_append (list, "\n  "),
        g_dngettext (GETTEXT_PACKAGE, "and %u more group", "and %u more groups", n - MAX_LISTED_GROUPS),
        n - MAX_LISTED_GROUPS);
  /* Translators: a reason, and a list of groups of places on the lines below. */
  return wf_fail (error, WF_ERROR_AMBIGUOUS, _ ("%s. The groups are:%s"), wf_doubt_describe (self->doubt),
                  list->str);
}
