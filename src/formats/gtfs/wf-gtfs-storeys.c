#include "formats/gtfs/wf-gtfs-storeys.h"

/* The stops that have their storey, in the order in which they got it. */
typedef struct {
  GPtrArray *settled;
  guint n_spread;  /* How many have given their storey to the stops that walkways join them to. */
  guint n_climbed; /* How many have also done so across stairs and lifts. */
} Flood;

static void
settle (Flood *self, WfGtfsStop *stop, double storey)
{
  stop->storey = storey;
  g_ptr_array_add (self->settled, stop);
}

/* In storeys, away from @start. Where the feed does not say, the way into a station leads down. */
static double
guess_climb (const WfGtfsPathway *pathway, const WfGtfsStop *start)
{
  if (!isnan (pathway->stair_count))
    return round (pathway->stair_count / WF_GTFS_STAIRS_PER_STOREY) * (pathway->from == start ? 1 : -1);
  return pathway->mode == WF_GTFS_STAIRS || pathway->mode == WF_GTFS_ESCALATOR ||
                 pathway->mode == WF_GTFS_LIFT
             ? -1
             : 0;
}

static void
spread_on_the_level (Flood *self)
{
  while (self->n_spread < self->settled->len) {
    const WfGtfsStop *stop = self->settled->pdata[self->n_spread++];

    WF_GTFS_FOREACH (const WfGtfsPathway, pathway, stop->pathways) {
      WfGtfsStop *next = wf_gtfs_pathway_get_other_end (pathway, stop);

      if (isnan (next->storey) && guess_climb (pathway, stop) == 0)
        settle (self, next, stop->storey);
    }
  }
}

/* Counted stairs are the best evidence. Failing those, a landing between two storeys goes with the lower. */
static double
guess_from_neighbours (const WfGtfsStop *stop)
{
  double lowest = INFINITY;
  double highest = -INFINITY;

  WF_GTFS_FOREACH (const WfGtfsPathway, pathway, stop->pathways) {
    const WfGtfsStop *other = wf_gtfs_pathway_get_other_end (pathway, stop);

    if (isnan (other->storey))
      continue;
    if (!isnan (pathway->stair_count))
      return other->storey + guess_climb (pathway, other);
    lowest = MIN (lowest, other->storey);
    highest = MAX (highest, other->storey);
  }
  return lowest < highest ? lowest : lowest - 1;
}

static void
spread_everywhere (Flood *self)
{
  spread_on_the_level (self);
  while (self->n_climbed < self->settled->len) {
    const WfGtfsStop *stop = self->settled->pdata[self->n_climbed++];

    WF_GTFS_FOREACH (const WfGtfsPathway, pathway, stop->pathways) {
      WfGtfsStop *next = wf_gtfs_pathway_get_other_end (pathway, stop);

      if (isnan (next->storey)) {
        settle (self, next, guess_from_neighbours (next));
        spread_on_the_level (self);
      }
    }
  }
}

guint
wf_gtfs_find_storeys (const GPtrArray *stops)
{
  g_autoptr (GPtrArray) settled = g_ptr_array_new ();
  Flood flood = { settled };

  WF_GTFS_FOREACH (WfGtfsStop, stop, stops) {
    stop->storey = NAN;
    if (stop->level != NULL)
      settle (&flood, stop, stop->level->index);
  }

  const guint n_guessed = stops->len - settled->len;

  spread_on_the_level (&flood);
  WF_GTFS_FOREACH (WfGtfsStop, stop, stops) {
    if (isnan (stop->storey) && stop->type == WF_GTFS_ENTRANCE)
      settle (&flood, stop, 0);
  }
  spread_everywhere (&flood);
  WF_GTFS_FOREACH (WfGtfsStop, stop, stops) {
    if (isnan (stop->storey)) {
      settle (&flood, stop, 0);
      spread_everywhere (&flood);
    }
  }
  return n_guessed;
}
