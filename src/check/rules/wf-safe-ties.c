#include "check/rules/wf-safe-ties.h"

#include "venue/edit/wf-edit.h"
#include "venue/edit/wf-tie.h"
#include "venue/model/wf-area.h"

struct WfSafeTies {
  const WfInventory *inventory;
  const WfChecker *checker;

  /* Most checks have no tie to offer, so these are made when first needed. */
  gboolean *has_open_path; /* By floor. */
  guint32 *step_free_parts;
};

typedef struct {
  const WfSafeTies *ties;
  guint32 old_node; /* The present access node, whose routes must be kept; or WF_NO_VERTEX. */
} Search;

WfSafeTies *
wf_safe_ties_new (const WfChecker *checker)
{
  return g_memdup2 (&(WfSafeTies){ checker->inventory, checker }, sizeof (WfSafeTies));
}

void
wf_safe_ties_free (WfSafeTies *self)
{
  g_free (self->has_open_path);
  g_free (self->step_free_parts);
  g_free (self);
}

static void
prepare (WfSafeTies *self)
{
  const WfInventory *inventory = self->inventory;

  self->step_free_parts =
      wf_main_component_find_parts (inventory, &(WfComponentRules){ .request.step_free = TRUE });
  self->has_open_path = g_new0 (gboolean, inventory->n_floors);
  for (guint32 node = 0; node < inventory->n_nodes; node++) {
    if (self->checker->visitors->connection[node] == WF_CONNECTION_BOTH)
      self->has_open_path[wf_inventory_get_rank (inventory, WF_ITEM_FLOOR, inventory->nodes[node]->floor)] =
          TRUE;
  }
}

static gboolean
admits_node (const Search *search, WfId id)
{
  const WfSafeTies *self = search->ties;
  const guint32 node = wf_inventory_get_rank (self->inventory, WF_ITEM_NODE, id);

  return self->checker->visitors->connection[node] == WF_CONNECTION_BOTH &&
         !wf_place_groups_is_closed_node (self->checker->public_nodes->groups, id) &&
         (search->old_node == WF_NO_VERTEX ||
          self->step_free_parts[node] == self->step_free_parts[search->old_node]);
}

static gboolean
admits_link (const Search *search, const WfLink *link)
{
  const WfRequest request = { .step_free = search->old_node != WF_NO_VERTEX };

  return wf_request_admits_link (&request, search->ties->inventory->venue, link) &&
         admits_node (search, link->from) && admits_node (search, link->to);
}

/* A tie gives the area one more door. */
static gboolean
admits_area (const Search *search, const WfArea *area)
{
  const WfInventory *inventory = search->ties->inventory;
  const WfAreaPaths *paths = wf_area_expansion_get_paths (inventory->expansion, area->id);

  if (paths->is_divided || paths->is_too_complex || area->access.n >= WF_AREA_MAX_DOORS ||
      wf_request_find_closing_tag (&(WfRequest){ 0 }, inventory->venue, area->tags) != NULL)
    return FALSE;
  for (gsize i = 0; i < area->access.n; i++) {
    if (wf_venue_get_node (inventory->venue, area->access.ids[i])->floor == area->floor &&
        admits_node (search, area->access.ids[i]))
      return TRUE;
  }
  return FALSE;
}

static gboolean
admits_cb (WfItemType type, const void *item, gconstpointer search)
{
  if (type == WF_ITEM_NODE)
    return admits_node (search, ((const WfNode *) item)->id);
  return type == WF_ITEM_LINK ? admits_link (search, item) : admits_area (search, item);
}

WfRef
wf_safe_ties_find (WfSafeTies *self, const WfPlace *place, double max_distance, WfPoint *at)
{
  const WfInventory *inventory = self->inventory;
  Search search = { self, WF_NO_VERTEX };

  if (self->has_open_path == NULL)
    prepare (self);
  if (!self->has_open_path[wf_inventory_get_rank (inventory, WF_ITEM_FLOOR, place->floor)])
    return WF_NO_REF;
  if (wf_main_component_get_connection (self->checker->main, inventory, place) == WF_CONNECTION_BOTH &&
      !wf_checker_is_on_closed_path (self->checker, place))
    search.old_node = wf_inventory_get_rank (inventory, WF_ITEM_NODE, place->access.ids[0]);

  const WfRef tie = wf_edit_find_tie_among (inventory->expansion->drawn, place,
                                            wf_inventory_get_tolerances (inventory, place->floor)->snap,
                                            &(WfTieFilter){ admits_cb, &search }, at);

  return tie.id != WF_NO_ID && wf_point_distance (wf_edit_position (*at), place->at) <= max_distance
             ? tie
             : WF_NO_REF;
}
