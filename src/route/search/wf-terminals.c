#include "route/search/wf-terminals.h"

#include "base/wf-array.h"

WfLinkOffset
wf_terminal_get_link_offset (const WfTerminal *self, const WfGraph *graph)
{
  const guint32 slot = wf_venue_get_slot (graph->venue, WF_ITEM_LINK, self->link);
  const WfLink *link = wf_venue_get_at (graph->venue, WF_ITEM_LINK, slot);
  const guint32 index = graph->corridors->position_of_link[slot];
  const WfPosition *position = &graph->positions[index];
  const double share = position->node == link->from ? self->fraction : 1 - self->fraction;

  return (WfLinkOffset){ index, share, wf_point_lerp (position[0].at, position[1].at, share) };
}

void
wf_terminals_init (WfTerminals *self, const WfGraph *graph)
{
  self->terminals = WF_ARRAY_NEW (WfTerminal);
  self->seeds = WF_ARRAY_NEW (WfSeed);
  self->seed_of_node = g_new0 (guint32, wf_venue_get_n_slots (graph->venue, WF_ITEM_NODE) + 1);
}

void
wf_terminals_clear (WfTerminals *self)
{
  g_array_unref (self->terminals);
  g_array_unref (self->seeds);
  g_free (self->seed_of_node);
}

static void
offer_seed (WfTerminals *self, WfSeed seed)
{
  const WfSeed *rival = wf_terminals_get_seed_at (self, seed.node);

  if (!isfinite (seed.cost))
    return;
  if (rival == NULL) {
    self->seed_of_node[seed.node] = self->seeds->len;
    g_array_append_val (self->seeds, seed);
  } else if (seed.cost < rival->cost) {
    g_array_index (self->seeds, WfSeed, self->seed_of_node[seed.node]) = seed;
  }
}

void
wf_terminals_set (WfTerminals *self, const WfGraph *graph, const GArray *terminals, WfTerminalsRole role)
{
  g_array_set_size (self->seeds, 0);
  g_array_set_size (self->terminals, 0);
  g_array_append_vals (self->terminals, terminals->data, terminals->len);

  for (guint i = 0; i < terminals->len; i++) {
    const WfTerminal *terminal = &g_array_index (terminals, WfTerminal, i);

    if (terminal->node != WF_NO_ID) {
      offer_seed (self, (WfSeed){ wf_venue_get_slot (graph->venue, WF_ITEM_NODE, terminal->node), i, 0 });
      continue;
    }

    const WfLinkOffset link_offset = wf_terminal_get_link_offset (terminal, graph);
    const WfPosition *link = &graph->positions[link_offset.position];
    const guint32 *nodes = &graph->corridors->node_at[link_offset.position];
    const gboolean leaving = role == WF_TERMINALS_STARTS;

    offer_seed (self, (WfSeed){ nodes[0], i,
                                link_offset.share * (leaving ? link->backward_cost : link->forward_cost) });
    offer_seed (self,
                (WfSeed){ nodes[1], i,
                          (1 - link_offset.share) * (leaving ? link->forward_cost : link->backward_cost) });
  }
}
