/* Matches an import's nodes and links with those of the venue, and adds the rest. */

#include "base/wf-array.h"
#include "formats/merge/wf-merge-private.h"
#include "venue/edit/wf-edit.h"
#include "venue/model/wf-floor.h"
#include "venue/model/wf-query.h"
#include "venue/model/wf-tags.h"

/* Another file may use the same id for something else, but hardly this near. */
#define MAX_MOVE_M 50.0

static WfNode
carry_node (const WfMerge *self, const WfNode *node)
{
  return (WfNode){ node->id, wf_ids_look_up (self->floors, node->floor),
                   wf_merge_carry (self, node->floor, node->at), node->extra };
}

static gboolean
is_laid_out (const WfMerge *self, WfId node)
{
  return self->import->laid_out != NULL && wf_item_set_has (self->import->laid_out, WF_ITEM_NODE, node);
}

static char *
make_source_key (const WfNode *node)
{
  g_autofree char *id = wf_source_id_dup (node->extra);

  return id != NULL ? g_strdup_printf ("%d %s", node->floor, id) : NULL;
}

static GHashTable *
index_source_ids (const WfVenue *venue)
{
  GHashTable *index = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);

  WF_FOREACH (WfNode, node, venue, WF_ITEM_NODE) {
    char *key = make_source_key (node);

    if (key != NULL)
      g_hash_table_insert (index, key, (gpointer) node);
  }
  return index;
}

static gboolean
lies_at (const WfNode *old, const WfNode *carried, double reach)
{
  return old != NULL && old->floor == carried->floor && wf_point_distance (old->at, carried->at) <= reach;
}

/* Whether the old node of the same number has a link of the same number to a neighbour that has not moved. */
static gboolean
has_same_link (const WfMerge *self, WfId node)
{
  WF_FOREACH_LINK_AT (link, self->source, node) {
    const WfLink *old = wf_venue_get_link (self->old, link->id);
    const WfNode neighbour =
        carry_node (self, wf_venue_get_node (self->source, wf_link_get_other_end (link, node)));

    if (old != NULL && MIN (old->from, old->to) == MIN (link->from, link->to) &&
        MAX (old->from, old->to) == MAX (link->from, link->to) &&
        lies_at (wf_venue_get_node (self->old, neighbour.id), &neighbour,
                 wf_merge_get_reach (self, neighbour.floor)))
      return TRUE;
  }
  return FALSE;
}

/* Whether an earlier import had one of the node's links, or may have had. */
static gboolean
may_be_known (const WfMerge *self, WfId node)
{
  WF_FOREACH_LINK_AT (link, self->source, node) {
    if (wf_item_set_has (self->recorded, WF_ITEM_LINK, link->id))
      return TRUE;
  }
  return self->has_no_record && wf_venue_get_degree (self->source, node) > 0 &&
         wf_venue_count (self->source, WF_ITEM_LINK) > 1;
}

static const WfNode *
find_old_node (const WfMerge *self, GHashTable *by_source_id, const WfNode *node)
{
  const double reach = wf_merge_get_reach (self, node->floor);
  const double move = MAX_MOVE_M / wf_floor_get_scale (wf_venue_get_floor (self->target, node->floor));
  const WfNode *numbered = wf_venue_get_node (self->old, node->id);
  g_autofree char *key = make_source_key (node);
  const WfNode *named = key != NULL ? g_hash_table_lookup (by_source_id, key) : NULL;

  /* A layout changes with every node that the file gains, so its positions say nothing. */
  if (is_laid_out (self, node->id)) {
    if (key != NULL)
      return named;
    return wf_item_set_has (self->recorded, WF_ITEM_NODE, node->id) || lies_at (numbered, node, reach)
               ? numbered
               : NULL;
  }
  if (lies_at (numbered, node, reach))
    return numbered;

  const WfNode *near = wf_query_nearest (self->old, WF_ITEM_NODE, node->floor, node->at, reach, NULL, NULL);

  if (near != NULL)
    return near;
  if (lies_at (named, node, move))
    return named;
  return lies_at (numbered, node, move) && may_be_known (self, node->id) && has_same_link (self, node->id)
             ? numbered
             : NULL;
}

void
wf_merge_match_nodes (WfMerge *self)
{
  g_autoptr (GHashTable) by_source_id = index_source_ids (self->old);

  WF_FOREACH (WfNode, node, self->source, WF_ITEM_NODE) {
    const WfNode carried = carry_node (self, node);
    const WfNode *old = find_old_node (self, by_source_id, &carried);

    if (old != NULL) {
      g_hash_table_insert (self->nodes, GINT_TO_POINTER (node->id), GINT_TO_POINTER (old->id));
      self->n_known++;
    }
  }
}

/* The old link in the middle, if old ones run all along @link, as they do where either has been split. */
static const WfLink *
find_link_along (const WfMerge *self, const WfLink *link)
{
  static const double fractions[] = { 0.05, 0.95, 0.5 };
  const WfNode from = carry_node (self, wf_venue_get_node (self->source, link->from));
  const WfNode to = carry_node (self, wf_venue_get_node (self->source, link->to));
  const double reach = wf_merge_get_reach (self, from.floor);
  const WfLink *found = NULL;

  if (from.floor != to.floor || wf_point_distance (from.at, to.at) <= 4 * reach ||
      is_laid_out (self, from.id) || is_laid_out (self, to.id))
    return NULL;
  for (gsize i = 0; i < G_N_ELEMENTS (fractions) && (i == 0 || found != NULL); i++)
    found = wf_query_nearest (self->old, WF_ITEM_LINK, from.floor,
                              wf_point_lerp (from.at, to.at, fractions[i]), reach, NULL, NULL);
  return found;
}

/* For a venue with no record: an old link at @node that came from the same way or pathway. */
static const WfLink *
find_link_of_same_source (const WfMerge *self, const WfLink *link, WfId node)
{
  g_autofree char *id = node != WF_NO_ID ? wf_source_id_dup (link->extra) : NULL;

  if (id == NULL)
    return NULL;
  WF_FOREACH_LINK_AT (old, self->old, node) {
    g_autofree char *old_id = wf_source_id_dup (old->extra);

    if (g_strcmp0 (id, old_id) == 0)
      return old;
  }
  return NULL;
}

/* Any link between the same nodes counts, since a second one would be a way round what the user did to the
 * first. */
static const WfLink *
find_old_link (const WfMerge *self, const WfLink *link)
{
  const WfId from = wf_ids_look_up (self->nodes, link->from);
  const WfId to = wf_ids_look_up (self->nodes, link->to);
  const WfLink *numbered = wf_venue_get_link (self->old, link->id);
  const WfLink *found = NULL;

  if (numbered != NULL && from == link->from && to == link->to && numbered->from == from &&
      (numbered->to == to || self->has_no_record))
    return numbered;
  if (from != WF_NO_ID && to != WF_NO_ID)
    found = wf_query_link_between (self->old, from, to);
  if (found == NULL)
    found = find_link_along (self, link);
  if (found == NULL && self->has_no_record)
    found = find_link_of_same_source (self, link, from);
  return found == NULL && self->has_no_record ? find_link_of_same_source (self, link, to) : found;
}

static gboolean
is_stricter (const WfMerge *self, const WfLink *link, const WfLink *old)
{
  return (!wf_link_is_step_free (link) && wf_link_is_step_free (old)) ||
         (wf_venue_closes_tags (self->source, link->tags) && !wf_venue_closes_tags (self->old, old->tags));
}

void
wf_merge_match_links (WfMerge *self)
{
  WF_FOREACH (WfLink, link, self->source, WF_ITEM_LINK) {
    const WfLink *old = find_old_link (self, link);
    const WfId from = wf_ids_look_up (self->nodes, link->from);

    if (old != NULL && is_stricter (self, link, old) && self->n_stricter++ == 0)
      self->first_stricter = old->id;
    if (old != NULL || link->from == link->to ||
        (from != WF_NO_ID && from == wf_ids_look_up (self->nodes, link->to)))
      self->n_known++;
    else if (wf_item_set_has (self->recorded, WF_ITEM_LINK, link->id))
      self->n_removed++;
    else
      wf_item_set_add (self->added, WF_ITEM_LINK, link->id);
  }
}

static void
mark_access (WfItemSet *wanted, WfIds access)
{
  for (gsize i = 0; i < access.n; i++)
    wf_item_set_add (wanted, WF_ITEM_NODE, access.ids[i]);
}

static WfItemSet *
list_wanted_access (const WfMerge *self)
{
  WfItemSet *wanted = wf_item_set_new ();

  WF_FOREACH (WfPlace, place, self->source, WF_ITEM_PLACE) {
    if (wf_item_set_has (self->added, WF_ITEM_PLACE, place->id))
      mark_access (wanted, place->access);
  }
  WF_FOREACH (WfArea, area, self->source, WF_ITEM_AREA) {
    if (wf_item_set_has (self->added, WF_ITEM_AREA, area->id))
      mark_access (wanted, area->access);
  }
  return wanted;
}

/* WF_NO_ID if nothing new needs the node. One on a path that the venue has already goes into that path. */
static WfId
add_node (const WfMerge *self, const WfNode *source, gboolean is_access)
{
  WfNode node = carry_node (self, source);
  guint n_new_links = 0;
  guint n_links = 0;

  WF_FOREACH_LINK_AT (link, self->source, source->id) {
    n_new_links += wf_item_set_has (self->added, WF_ITEM_LINK, link->id) ? 1 : 0;
    n_links += link->from != link->to;
  }
  if (n_new_links < n_links && (n_new_links > 0 || is_access)) {
    const WfLink *path = wf_query_nearest (self->target, WF_ITEM_LINK, node.floor, node.at,
                                           wf_merge_get_reach (self, node.floor), NULL, NULL);

    if (path != NULL)
      return wf_edit_split_link (self->target, path->id, node.at);
  }
  if (n_links > 0 ? n_new_links == 0
                  : !is_access && wf_item_set_has (self->recorded, WF_ITEM_NODE, source->id))
    return WF_NO_ID;
  node.id = wf_venue_get_node (self->target, node.id) == NULL ? node.id : WF_NO_ID;
  return wf_venue_put (self->target, WF_ITEM_NODE, &node);
}

void
wf_merge_add_network (WfMerge *self)
{
  g_autoptr (GArray) nodes = wf_venue_list (self->source, WF_ITEM_NODE);
  g_autoptr (GArray) links = wf_item_set_list (self->added, WF_ITEM_LINK);
  g_autoptr (WfItemSet) access = list_wanted_access (self);

  WF_ARRAY_FOREACH (const WfId, id, nodes) {
    if (wf_ids_look_up (self->nodes, *id) == WF_NO_ID)
      g_hash_table_insert (self->nodes, GINT_TO_POINTER (*id),
                           GINT_TO_POINTER (add_node (self, wf_venue_get_node (self->source, *id),
                                                      wf_item_set_has (access, WF_ITEM_NODE, *id))));
  }
  WF_ARRAY_FOREACH (const WfId, id, links) {
    WfLink link = *wf_venue_get_link (self->source, *id);

    link.id = wf_venue_get_link (self->target, link.id) == NULL ? link.id : WF_NO_ID;
    link.from = wf_ids_look_up (self->nodes, link.from);
    link.to = wf_ids_look_up (self->nodes, link.to);
    if (link.from != link.to)
      wf_venue_put (self->target, WF_ITEM_LINK, &link);
  }
}
