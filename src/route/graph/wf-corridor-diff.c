#include "route/graph/wf-corridor-diff.h"

#include "base/wf-array.h"
#include "venue/model/wf-venue-diff.h"

#define MAX_CHANGED_ITEMS 4096

typedef struct {
  WfCorridorDiff *diff;
  const WfVenue *before;
  guint8 *is_broken; /* By corridor. */
} Builder;

static guint
find_corridor (const WfCorridors *corridors, guint32 position)
{
  guint low = 0;

  for (guint high = corridors->n_corridors; high - low > 1;) {
    const guint middle = low + (high - low) / 2;

    if (corridors->first_position[middle] <= position)
      low = middle;
    else
      high = middle;
  }
  return low;
}

static void
touch_node (const Builder *self, guint32 slot)
{
  const WfCorridors *previous = self->diff->previous;
  const WfNode *node = wf_venue_get_at (self->before, WF_ITEM_NODE, slot);

  if (self->diff->is_touched[slot])
    return;
  self->diff->is_touched[slot] = TRUE;
  self->diff->n_touched++;
  if (node == NULL)
    return;
  WF_FOREACH_LINK_AT (link, self->before, node->id) {
    const guint32 position =
        previous->position_of_link[wf_venue_get_slot (self->before, WF_ITEM_LINK, link->id)];

    if (position != WF_NO_SLOT)
      self->is_broken[find_corridor (previous, position)] = TRUE;
  }
}

static void
touch_ends (const Builder *self, const WfVenue *venue, const WfLink *link)
{
  if (link == NULL)
    return;
  touch_node (self, wf_venue_get_slot (venue, WF_ITEM_NODE, link->from));
  touch_node (self, wf_venue_get_slot (venue, WF_ITEM_NODE, link->to));
}

static void
classify_corridors (const Builder *self, const WfVenue *after)
{
  WfCorridorDiff *diff = self->diff;
  const WfCorridors *previous = diff->previous;

  for (guint corridor = 0; corridor < previous->n_corridors; corridor++) {
    if (self->is_broken[corridor]) {
      for (guint32 at = previous->first_position[corridor]; !wf_corridors_is_last (previous, at); at++) {
        if (wf_venue_get_at (after, WF_ITEM_LINK, previous->link_at[at]) != NULL)
          g_array_append_val (diff->links, previous->link_at[at]);
      }
    } else if (diff->kept->len > 0 && WF_ARRAY_LAST (WfKeptRun, diff->kept).end == corridor) {
      WF_ARRAY_LAST (WfKeptRun, diff->kept).end++;
    } else {
      g_array_append_vals (diff->kept, &(WfKeptRun){ corridor, corridor + 1 }, 1);
    }
  }
}

static gboolean
agree_on (const WfVenue *a, const WfVenue *b, WfItemType type)
{
  return wf_venue_get_revision (a, type) == wf_venue_get_revision (b, type);
}

WfCorridorDiff *
wf_corridor_diff_new (const WfCorridors *previous, const WfVenue *before, const WfVenue *after)
{
  if (!agree_on (before, after, WF_ITEM_HEADER) || !agree_on (before, after, WF_ITEM_FLOOR))
    return NULL;

  g_autoptr (GArray) nodes = wf_venue_diff (before, after, WF_ITEM_NODE, MAX_CHANGED_ITEMS);
  g_autoptr (GArray) links = wf_venue_diff (before, after, WF_ITEM_LINK, MAX_CHANGED_ITEMS);

  if (nodes == NULL || links == NULL)
    return NULL;

  const guint n_nodes =
      MAX (wf_venue_get_n_slots (before, WF_ITEM_NODE), wf_venue_get_n_slots (after, WF_ITEM_NODE));
  g_autofree guint8 *is_broken = g_new0 (guint8, previous->n_corridors + 1);
  WfCorridorDiff *self = g_new (WfCorridorDiff, 1);
  const Builder builder = { self, before, is_broken };

  *self = (WfCorridorDiff){ previous, g_new0 (guint8, n_nodes + 1), 0, WF_ARRAY_NEW (WfKeptRun),
                            WF_ARRAY_NEW (guint32) };
  WF_ARRAY_FOREACH (const guint32, slot, nodes)
    touch_node (&builder, *slot);
  WF_ARRAY_FOREACH (const guint32, slot, links) {
    const WfLink *was = wf_venue_get_at (before, WF_ITEM_LINK, *slot);
    const WfLink *is = wf_venue_get_at (after, WF_ITEM_LINK, *slot);

    touch_ends (&builder, before, was);
    touch_ends (&builder, after, is);
    if (is != NULL && (was == NULL || was->from == was->to))
      g_array_append_vals (self->links, slot, 1);
  }
  classify_corridors (&builder, after);
  return self;
}

void
wf_corridor_diff_free (WfCorridorDiff *self)
{
  g_array_unref (self->links);
  g_array_unref (self->kept);
  g_free (self->is_touched);
  g_free (self);
}
