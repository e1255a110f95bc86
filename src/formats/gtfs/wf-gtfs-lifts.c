#include "formats/gtfs/wf-gtfs-lifts.h"

#include "base/wf-array.h"
#include "formats/gtfs/wf-gtfs-original.h"
#include "route/graph/wf-cost.h"
#include "venue/file/wf-venue-file.h"

/* Lifts whose ends lie further apart are separate ones that share a lobby. */
#define MAX_SHAFT_WIDTH_M 6.0
#define MAX_LANDINGS 32

typedef struct {
  WfId node;
  guint n_rides;   /* These count from the first landing in the list. */
  guint n_untimed; /* Rides whose time is not the feed's, and so includes our wait. */
  double metres, seconds;
} Landing;

static gboolean
is_in_shaft (const WfVenue *venue, const WfLink *link)
{
  const WfNode *from = wf_venue_get_node (venue, link->from);
  const WfNode *to = wf_venue_get_node (venue, link->to);

  return link->kind == WF_KIND_LIFT && !link->oneway && wf_link_is_step_free (link) && link->tags == NULL &&
         from->floor != to->floor && wf_point_distance (from->at, to->at) <= MAX_SHAFT_WIDTH_M;
}

/* Everything that such links join to @start, which comes first. They are added to @seen. */
static GArray *
list_landings (const WfVenue *venue, WfId start, GHashTable *seen)
{
  GArray *landings = WF_ARRAY_NEW (Landing);

  g_hash_table_add (seen, GINT_TO_POINTER (start));
  g_array_append_vals (landings, &(Landing){ start }, 1);
  for (guint i = 0; i < landings->len; i++) {
    const Landing here = g_array_index (landings, Landing, i);

    WF_FOREACH_LINK_AT (link, venue, here.node) {
      const WfId other = wf_link_get_other_end (link, here.node);

      if (is_in_shaft (venue, link) && g_hash_table_add (seen, GINT_TO_POINTER (other))) {
        const WfLinkCost ride = wf_link_get_cost (venue, link, WF_BY_TIME);
        const Landing next = { other, here.n_rides + 1, here.n_untimed + (isnan (link->seconds) ? 1 : 0),
                               here.metres + ride.metres, here.seconds + ride.seconds };

        g_array_append_val (landings, next);
      }
    }
  }
  return landings;
}

static gboolean
is_one_lift (const WfVenue *venue, const GArray *landings)
{
  g_autoptr (GHashTable) floors = g_hash_table_new (NULL, NULL);

  WF_ARRAY_FOREACH (const Landing, landing, landings)
    g_hash_table_add (floors, GINT_TO_POINTER (wf_venue_get_node (venue, landing->node)->floor));
  return landings->len <= MAX_LANDINGS && g_hash_table_size (floors) == landings->len;
}

static void
add_direct_rides (const WfVenue *venue, WfId start, GArray *links)
{
  g_autoptr (GHashTable) seen = g_hash_table_new (NULL, NULL);
  g_autoptr (GArray) landings = list_landings (venue, start, seen);
  const double wait = wf_venue_get_header (venue)->speeds.lift_wait_s;

  WF_ARRAY_FOREACH (const Landing, landing, landings) {
    WfLink link = wf_default_link;

    if (landing->n_rides < 2 || landing->node < start)
      continue;
    link.from = start;
    link.to = landing->node;
    link.kind = WF_KIND_LIFT;
    link.extra = WF_GTFS_ADDED_RIDE;
    link.length_m = round (landing->metres * 100) / 100;
    if (landing->n_untimed < landing->n_rides)
      link.seconds = landing->seconds - wait * (MAX (landing->n_untimed, 1) - 1);
    g_array_append_val (links, link);
  }
}

guint
wf_gtfs_complete_lifts (WfVenue *venue)
{
  g_autoptr (GHashTable) seen = g_hash_table_new (NULL, NULL);
  g_autoptr (GArray) links = WF_ARRAY_NEW (WfLink);
  const guint room = WF_VENUE_MAX_ITEMS - wf_venue_count (venue, WF_ITEM_LINK);

  WF_FOREACH (WfLink, link, venue, WF_ITEM_LINK) {
    if (links->len >= room || !is_in_shaft (venue, link) ||
        g_hash_table_contains (seen, GINT_TO_POINTER (link->from)))
      continue;

    g_autoptr (GArray) landings = list_landings (venue, link->from, seen);

    if (is_one_lift (venue, landings)) {
      WF_ARRAY_FOREACH (const Landing, landing, landings)
        add_direct_rides (venue, landing->node, links);
    }
  }
  g_array_set_size (links, MIN (links->len, room));
  WF_ARRAY_FOREACH (const WfLink, link, links)
    wf_venue_put (venue, WF_ITEM_LINK, link);
  return links->len;
}
