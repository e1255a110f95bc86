#include "privacy/wf-place-groups.h"

#include "base/wf-array.h"
#include "base/wf-union-find.h"
#include "route/directions/wf-sentence.h"
#include "route/search/wf-stop.h"

#define MAX_NAMED 4

static gboolean
is_closed (const WfPlaceGroups *self, WfTexts tags)
{
  return wf_request_find_closing_tag (self->request, self->venue, tags) != NULL;
}

static void
join_doors (const WfPlaceGroups *self, WfIds doors, GArray *arrows)
{
  for (gsize i = 1; i < doors.n; i++)
    wf_arrows_add (arrows, wf_place_groups_get_node (self, doors.ids[0]),
                   wf_place_groups_get_node (self, doors.ids[i]), FALSE);
}

static void
unite_ends (guint32 *sets, const GArray *arrows)
{
  WF_ARRAY_FOREACH (const WfArrow, arrow, arrows)
    wf_union_find_unite (sets, arrow->tail, arrow->head);
}

static void
build_graphs (WfPlaceGroups *self, const WfVenue *drawn)
{
  g_autoptr (GArray) open = WF_ARRAY_NEW (WfArrow);
  g_autoptr (GArray) closed = WF_ARRAY_NEW (WfArrow);

  WF_FOREACH (WfLink, link, self->venue, WF_ITEM_LINK) {
    const gboolean is_open = !is_closed (self, link->tags);

    if (link->from != link->to)
      wf_arrows_add (is_open ? open : closed, wf_place_groups_get_node (self, link->from),
                     wf_place_groups_get_node (self, link->to), is_open && link->oneway);
  }

  /* No route passes through a place or across a divided area, but what lies beyond a closed one must be
   * hidden too. */
  WF_FOREACH (WfArea, area, drawn, WF_ITEM_AREA) {
    if (is_closed (self, area->tags))
      join_doors (self, area->access, closed);
  }
  WF_FOREACH (WfPlace, place, self->venue, WF_ITEM_PLACE) {
    if (is_closed (self, place->tags))
      join_doors (self, place->access, closed);
  }
  self->open = wf_digraph_new (self->n_nodes, open);
  self->closed = wf_digraph_new (self->n_nodes, closed);

  self->zones = wf_union_find_new (self->n_nodes);
  unite_ends (self->zones, open);
  self->networks = g_memdup2 (self->zones, (self->n_nodes + 1) * sizeof (guint32));
  unite_ends (self->networks, closed);
  for (guint32 node = 0; node < self->n_nodes; node++) {
    self->zones[node] = wf_union_find_find (self->zones, node);
    self->networks[node] = wf_union_find_find (self->networks, node);
  }
}

static void
find_parts (WfPlaceGroups *self)
{
  g_autofree guint32 *components = wf_digraph_find_components (self->open);
  g_autofree guint32 *met = wf_indices_new (self->n_nodes); /* By zone: a component with a closed link. */
  g_autofree gboolean *is_split = g_new0 (gboolean, self->n_nodes + 1);

  for (guint32 node = 0; node < self->n_nodes; node++) {
    const guint32 zone = self->zones[node];

    if (wf_digraph_get_neighbours (self->closed, WF_ALONG_ARROWS, node).n > 0) {
      is_split[zone] |= met[zone] != WF_NO_VERTEX && met[zone] != components[node];
      met[zone] = components[node];
    }
  }
  self->parts = wf_indices_new (self->n_nodes);
  for (guint32 node = 0; node < self->n_nodes; node++)
    self->parts[node] = is_split[self->zones[node]] ? components[node] : self->zones[node];
}

gboolean
wf_place_groups_is_closed_node (const WfPlaceGroups *self, WfId id)
{
  gboolean has_closed = FALSE;

  WF_FOREACH_LINK_AT (link, self->venue, id) {
    if (link->from == link->to)
      continue;
    if (!is_closed (self, link->tags))
      return FALSE;
    has_closed = TRUE;
  }
  return has_closed;
}

static guint32
get_part (const WfPlaceGroups *self, const WfPlace *place, gsize door)
{
  return self->parts[wf_place_groups_get_node (self, place->access.ids[door])];
}

static gboolean
is_in_one_part (const WfPlaceGroups *self, const WfPlace *place)
{
  for (gsize i = 1; i < place->access.n; i++) {
    if (get_part (self, place, i) != get_part (self, place, 0))
      return FALSE;
  }
  return TRUE;
}

static guint32
find_main_part (const WfPlaceGroups *self, const WfPlace *place)
{
  for (gsize i = 0; i < place->access.n; i++) {
    if (self->has_own_place[get_part (self, place, i)])
      return get_part (self, place, i);
  }
  return place->access.n > 0 ? get_part (self, place, 0) : WF_NO_VERTEX;
}

GArray *
wf_place_groups_list_doors (const WfPlaceGroups *self, const WfPlace *place)
{
  const guint32 main = find_main_part (self, place);
  GArray *doors = WF_ARRAY_NEW (guint32);

  for (gsize i = 0; i < place->access.n; i++) {
    const guint32 door = wf_place_groups_get_node (self, place->access.ids[i]);
    const guint32 part = self->parts[door];

    if (part == main || self->has_own_place[part] || self->networks[part] != self->networks[main])
      g_array_append_val (doors, door);
  }
  return doors;
}

gboolean
wf_place_groups_is_shared (const WfPlaceGroups *self, const WfPlace *place)
{
  const guint32 main = find_main_part (self, place);

  for (gsize i = 0; i < place->access.n; i++) {
    const guint32 part = get_part (self, place, i);

    if (part != main && self->has_own_place[part] && self->networks[part] == self->networks[main])
      return TRUE;
  }
  return FALSE;
}

static void
group_free (gpointer data)
{
  WfPlaceGroup *group = data;

  g_ptr_array_unref (group->places);
  g_array_unref (group->doors);
  g_free (group);
}

static void
add_place (WfPlaceGroups *self, const WfPlace *place, gboolean is_entrance)
{
  g_autoptr (GArray) doors = wf_place_groups_list_doors (self, place);

  WF_ARRAY_FOREACH (const guint32, door, doors) {
    WfPlaceGroup *group = self->by_part[self->parts[*door]];

    if (group == NULL) {
      group = self->by_part[self->parts[*door]] = g_new (WfPlaceGroup, 1);
      *group =
          (WfPlaceGroup){ g_ptr_array_new (), WF_ARRAY_NEW (guint32), self->networks[*door], is_entrance };
      g_ptr_array_add (self->groups, group);
    }
    if (group->places->len == 0 || group->places->pdata[group->places->len - 1] != place)
      g_ptr_array_add (group->places, (gpointer) place);
    g_array_append_val (group->doors, *door);
  }
}

static int
compare_groups (gconstpointer first, gconstpointer second)
{
  const WfPlaceGroup *a = *(WfPlaceGroup *const *) first;
  const WfPlaceGroup *b = *(WfPlaceGroup *const *) second;

  if (a->has_entrance != b->has_entrance)
    return a->has_entrance ? -1 : 1;
  return (a->places->len < b->places->len) - (a->places->len > b->places->len);
}

static void
gather_places (WfPlaceGroups *self)
{
  g_autoptr (GArray) ids = wf_venue_list (self->venue, WF_ITEM_PLACE);
  g_autoptr (GPtrArray) entrances = g_ptr_array_new ();
  g_autoptr (GPtrArray) others = g_ptr_array_new ();

  WF_ARRAY_FOREACH (const WfId, id, ids) {
    const WfPlace *place = wf_venue_get_place (self->venue, *id);

    if (place->access.n == 0 || is_closed (self, place->tags))
      continue;
    g_ptr_array_add (wf_place_is_of_category (place, "entrance") ? entrances : others, (gpointer) place);
    if (is_in_one_part (self, place))
      self->has_own_place[get_part (self, place, 0)] = TRUE;
  }
  for (guint i = 0; i < entrances->len; i++)
    add_place (self, entrances->pdata[i], TRUE);
  for (guint i = 0; i < others->len; i++)
    add_place (self, others->pdata[i], FALSE);
  g_ptr_array_sort (self->groups, compare_groups);
}

WfPlaceGroups *
wf_place_groups_new (const WfAreaExpansion *expansion, const WfRequest *request)
{
  WfPlaceGroups *self = g_new0 (WfPlaceGroups, 1);

  self->venue = expansion->expanded;
  self->request = request;
  self->n_nodes = wf_venue_get_n_slots (self->venue, WF_ITEM_NODE);
  self->groups = g_ptr_array_new_with_free_func (group_free);
  self->by_part = g_new0 (WfPlaceGroup *, self->n_nodes + 1);
  self->has_own_place = g_new0 (guint8, self->n_nodes + 1);
  build_graphs (self, expansion->drawn);
  find_parts (self);
  gather_places (self);
  return self;
}

void
wf_place_groups_free (WfPlaceGroups *self)
{
  wf_digraph_free (self->open);
  wf_digraph_free (self->closed);
  g_free (self->networks);
  g_free (self->zones);
  g_free (self->parts);
  g_ptr_array_unref (self->groups);
  g_free (self->by_part);
  g_free (self->has_own_place);
  g_free (self);
}

char *
wf_place_group_describe (const WfPlaceGroup *self)
{
  return wf_sentence_name_places (self->places, MAX_NAMED);
}
