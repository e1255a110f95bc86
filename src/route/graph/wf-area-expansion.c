#include "route/graph/wf-area-expansion.h"

#include <string.h>

#include "base/wf-array.h"
#include "venue/model/wf-floor.h"

/* An area's lines, with all that they depend on. */
typedef struct {
  WfArea area;
  double clearance;
  GArray *nodes; /* Of WfId, by point. */
  guint n_doors;
  WfAreaPaths *lines;
} Paved;

static void
paved_free (gpointer data)
{
  Paved *self = data;

  wf_area_paths_unref (self->lines);
  g_array_unref (self->nodes);
  g_free (self);
}

static const Paved *
find_paved (const WfAreaExpansion *self, WfId area)
{
  return self != NULL ? g_hash_table_lookup (self->areas, GINT_TO_POINTER (area)) : NULL;
}

/* Equal rings of one venue's snapshots are the same pointer. */
static gboolean
has_same_lines (const Paved *self, const Paved *other, const GArray *doors)
{
  return other != NULL && other->area.outline.points == self->area.outline.points &&
         other->area.holes.rings == self->area.holes.rings && other->clearance == self->clearance &&
         other->n_doors == doors->len &&
         (doors->len == 0 ||
          memcmp (other->lines->points->data, doors->data, doors->len * sizeof (WfPoint)) == 0);
}

static Paved *
paved_new (const WfVenue *venue, const WfArea *area, const Paved *previous)
{
  const double clearance = area->clearance_m / wf_floor_get_scale (wf_venue_get_floor (venue, area->floor));
  g_autoptr (GArray) doors = WF_ARRAY_NEW (WfPoint);
  g_autoptr (GHashTable) seen = g_hash_table_new (NULL, NULL);
  Paved *self = g_memdup2 (&(Paved){ *area, clearance, WF_ARRAY_NEW (WfId) }, sizeof (Paved));

  for (gsize i = 0; i < area->access.n; i++) {
    const WfNode *node = wf_venue_get_node (venue, area->access.ids[i]);

    if (node->floor == area->floor && g_hash_table_add (seen, GINT_TO_POINTER (node->id))) {
      g_array_append_val (self->nodes, node->id);
      g_array_append_val (doors, node->at);
    }
  }
  self->n_doors = doors->len;
  self->lines = has_same_lines (self, previous, doors)
                    ? wf_area_paths_ref (previous->lines)
                    : wf_area_paths_new (area, clearance, WF_ARRAY_DATA (WfPoint, doors), doors->len);
  return self;
}

static void
lay_lines (Paved *self, WfVenue *venue)
{
  WfNode node = wf_default_node;
  WfLink link = wf_default_link;

  node.floor = self->area.floor;
  for (guint i = self->n_doors; i < self->lines->points->len; i++) {
    const WfPoint at = g_array_index (self->lines->points, WfPoint, i);

    node.at =
        (WfPoint){ CLAMP (at.x, -WF_MAX_NUMBER, WF_MAX_NUMBER), CLAMP (at.y, -WF_MAX_NUMBER, WF_MAX_NUMBER) };
    g_array_append_vals (self->nodes, &(WfId){ wf_venue_put (venue, WF_ITEM_NODE, &node) }, 1);
  }
  link.tags = self->area.tags;
  WF_ARRAY_FOREACH (const WfLine, line, self->lines->lines) {
    link.from = g_array_index (self->nodes, WfId, line->from);
    link.to = g_array_index (self->nodes, WfId, line->to);
    wf_venue_put (venue, WF_ITEM_LINK, &link);
  }
}

WfAreaExpansion *
wf_area_expansion_new (const WfVenue *venue, const WfAreaExpansion *previous)
{
  g_autoptr (GArray) areas = wf_venue_list (venue, WF_ITEM_AREA);
  WfAreaExpansion *self = g_new (WfAreaExpansion, 1);

  self->drawn = wf_venue_snapshot (venue);
  self->expanded = areas->len > 0 ? wf_venue_snapshot (venue) : wf_venue_ref (self->drawn);
  self->areas = g_hash_table_new_full (NULL, NULL, NULL, paved_free);
  WF_ARRAY_FOREACH (const WfId, id, areas) {
    Paved *expanded = paved_new (venue, wf_venue_get_area (venue, *id), find_paved (previous, *id));

    g_hash_table_insert (self->areas, GINT_TO_POINTER (*id), expanded);
    wf_venue_remove (self->expanded, WF_ITEM_AREA, *id);
    lay_lines (expanded, self->expanded);
  }
  return self;
}

void
wf_area_expansion_free (WfAreaExpansion *self)
{
  g_hash_table_unref (self->areas);
  wf_venue_unref (self->expanded);
  wf_venue_unref (self->drawn);
  g_free (self);
}

const WfAreaPaths *
wf_area_expansion_get_lines (const WfAreaExpansion *self, WfId area)
{
  return find_paved (self, area)->lines;
}

guint
wf_area_expansion_count_doors (const WfAreaExpansion *self, WfId area)
{
  return find_paved (self, area)->n_doors;
}

void
wf_area_expansion_keep_drawn (const WfAreaExpansion *self, WfItemType type, GArray *ids)
{
  guint n_kept = 0;

  WF_ARRAY_FOREACH (const WfId, id, ids) {
    if (!wf_area_expansion_made (self, type, *id))
      g_array_index (ids, WfId, n_kept++) = *id;
  }
  g_array_set_size (ids, n_kept);
}
