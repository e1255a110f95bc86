/* Matches an import's nodes and links with those of the venue, and adds the rest. */

#include "base/wf-array.h"
#include "formats/context/wf-properties.h"
#include "formats/merge/wf-merge-private.h"
#include "venue/edit/wf-edit.h"
#include "venue/model/wf-floor.h"
#include "venue/model/wf-query.h"
#include "venue/model/wf-tags.h"

/* Items with one id are the same only within this distance, since another file may use the id for something
 * else. */
#define MAX_MOVE_M 50.0

/* The cosine of the largest angle between a link and the same one redrawn. */
#define MIN_ALIGNMENT 0.8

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

  /* We made up this node's position, and it changes whenever the file gains a node. So only its id can
   * identify it. */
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
find_link_along (const WfMerge *self, const WfLink *link, double reach, WfItemFunc accept, gpointer data)
{
  static const double fractions[] = { 0.05, 0.95, 0.5 };
  const WfNode from = carry_node (self, wf_venue_get_node (self->source, link->from));
  const WfNode to = carry_node (self, wf_venue_get_node (self->source, link->to));
  const WfLink *found = NULL;

  if (from.floor != to.floor ||
      wf_point_distance (from.at, to.at) <= 4 * wf_merge_get_reach (self, from.floor) ||
      is_laid_out (self, from.id) || is_laid_out (self, to.id))
    return NULL;
  for (gsize i = 0; i < G_N_ELEMENTS (fractions) && (i == 0 || found != NULL); i++)
    found = wf_query_nearest (self->old, WF_ITEM_LINK, from.floor,
                              wf_point_lerp (from.at, to.at, fractions[i]), reach, accept, data);
  return found;
}

static WfId
get_target_floor (const WfMerge *self, const WfLink *link)
{
  return wf_ids_look_up (self->floors, wf_venue_get_node (self->source, link->from)->floor);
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
    found =
        find_link_along (self, link, wf_merge_get_reach (self, get_target_floor (self, link)), NULL, NULL);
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

typedef struct {
  const WfVenue *old;
  const WfItemSet *matched; /* The old links that the file still has where they are. */
  const WfLink *link;
  char *feature_id;
  WfPoint direction;
} Redrawing;

/* The id that a GIS gives the line, which stays when its other properties change. */
static char *
dup_feature_id (const WfLink *link)
{
  char *id = wf_properties_dup (link->extra, "id");

  return id != NULL ? id : wf_properties_dup (link->extra, "fid");
}

/* Editing a link leaves its `properties`, so they show which feature of the file it came from. */
static gboolean
may_be_redrawn_cb (const void *item, gpointer data)
{
  const Redrawing *self = data;
  const WfLink *old = item;
  const WfPoint along = wf_point_subtract (wf_venue_get_node (self->old, old->to)->at,
                                           wf_venue_get_node (self->old, old->from)->at);
  g_autofree char *id = self->feature_id != NULL ? dup_feature_id (old) : NULL;

  return !wf_item_set_has (self->matched, WF_ITEM_LINK, old->id) &&
         (id != NULL ? g_str_equal (id, self->feature_id) : g_strcmp0 (old->extra, self->link->extra) == 0) &&
         fabs (wf_point_dot (along, self->direction)) >=
             MIN_ALIGNMENT * hypot (along.x, along.y) * hypot (self->direction.x, self->direction.y);
}

/* The old link that @link is a redrawing of, or NULL. Adding it would be a way round any edit to the old one.
 */
static const WfLink *
find_redrawn_link (const WfMerge *self, const WfLink *link, const WfItemSet *matched)
{
  const WfNode from = carry_node (self, wf_venue_get_node (self->source, link->from));
  const WfNode to = carry_node (self, wf_venue_get_node (self->source, link->to));
  g_autofree char *id = dup_feature_id (link);
  Redrawing redrawing = { self->old, matched, link, id, wf_point_subtract (to.at, from.at) };
  const double by_id = MAX_MOVE_M / wf_floor_get_scale (wf_venue_get_floor (self->target, from.floor));
  const double reach = wf_merge_get_redrawn_reach (self, from.floor);
  const double length = wf_point_distance (from.at, to.at);

  /* A short link that only carries a path on must not pass for its end. */
  return find_link_along (self, link, MIN (length / 2, id != NULL ? by_id : reach), may_be_redrawn_cb,
                          &redrawing);
}

static const WfNode *
find_node_near (const WfMerge *self, WfId source_node)
{
  const WfNode node = carry_node (self, wf_venue_get_node (self->source, source_node));

  return wf_query_nearest (self->old, WF_ITEM_NODE, node.floor, node.at,
                           wf_merge_get_redrawn_reach (self, node.floor), NULL, NULL);
}

/* Whether the user has deleted an imported link that ran about where @link does. */
static gboolean
is_deleted_nearby (const WfMerge *self, const WfLink *link)
{
  const WfNode *from = self->has_no_record ? NULL : find_node_near (self, link->from);
  const WfNode *to = from != NULL ? find_node_near (self, link->to) : NULL;

  return to != NULL && to != from && wf_query_link_between (self->old, from->id, to->id) == NULL &&
         wf_fingerprints_had_link (self->record, self->old, from, to);
}

static void
count_known (WfMerge *self, const WfLink *link, const WfLink *old)
{
  if (old != NULL && is_stricter (self, link, old) && self->n_stricter++ == 0)
    self->first_stricter = old->id;
  self->n_known++;
}

void
wf_merge_match_links (WfMerge *self)
{
  g_autoptr (WfItemSet) matched = wf_item_set_new ();
  g_autoptr (GPtrArray) others = g_ptr_array_new ();

  WF_FOREACH (WfLink, link, self->source, WF_ITEM_LINK) {
    const WfLink *old = find_old_link (self, link);
    const WfId from = wf_ids_look_up (self->nodes, link->from);

    if (old != NULL)
      wf_item_set_add (matched, WF_ITEM_LINK, old->id);
    if (old != NULL || link->from == link->to ||
        (from != WF_NO_ID && from == wf_ids_look_up (self->nodes, link->to)))
      count_known (self, link, old);
    else if (wf_item_set_has (self->recorded, WF_ITEM_LINK, link->id))
      self->n_removed++;
    else
      g_ptr_array_add (others, (gpointer) link);
  }
  for (guint i = 0; i < others->len; i++) {
    const WfLink *link = others->pdata[i];
    const WfLink *old = find_redrawn_link (self, link, matched);

    if (old != NULL)
      count_known (self, link, old);
    else if (is_deleted_nearby (self, link))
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
                                           wf_merge_get_redrawn_reach (self, node.floor), NULL, NULL);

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
