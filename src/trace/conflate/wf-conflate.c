#include "trace/conflate/wf-conflate.h"

#include "base/wf-array.h"
#include "base/wf-number.h"
#include "trace/conflate/wf-conflate-area.h"
#include "venue/edit/wf-edit.h"
#include "venue/model/wf-query.h"

/* These are in path widths. A line is matched to a link once it comes within MEET of it, and stays matched
 * until it is further than LEAVE. This hysteresis stops a wavering line from being added in fragments. Points
 * within SAME_NODE share a node, and a line is sampled every STEP. */
#define MEET 0.65
#define LEAVE 1.0
#define SAME_NODE 0.5
#define STEP 0.25

#define MIN_WIDTH 0.05
#define MAX_STEPS_PER_LINK 4096

/* A line that nears a link by less than this, for each unit of its length, is running along the link. */
#define MIN_APPROACH 0.25

#define NONE G_MAXUINT

/* A sample point along a chain of proposed links. */
typedef struct {
  WfPoint at;
  guint point; /* An index into the proposal's points, or NONE for a step between two of them. */
  WfMatch match;
  gboolean meets;      /* Its match is new, and does not continue that of the step before. */
  gboolean is_guessed; /* The proposed link that leads to it is. */
} Step;

typedef struct {
  WfVenue *venue;
  const WfVenue *before; /* A snapshot to match against, so that new links do not match each other. */
  WfId floor;
  const WfProposal *proposal;
  const WfMatchOptions *joining;
  double width;
  WfId *nodes;       /* For each point, its node, or WF_NO_ID until that is made. */
  guint *first_end;  /* For each point, the first link end there. The ends of link i are 2i and 2i + 1. */
  guint *next_end;   /* For each end, the next at the same point. */
  gboolean *is_done; /* For each link. */
  GArray *steps;
  guint n_added;
} Conflater;

typedef struct {
  double distance;
  WfId link;
  WfPoint at;
} Crossing;

/* Returns what to join at @at: the link's nearer end if that is close or the link cannot be split, and
 * otherwise the link. @at moves to an end that is chosen. */
static WfRef
prefer_end (const WfVenue *venue, const WfLink *link, WfPoint *at, double width)
{
  const WfNode *from = wf_venue_get_node (venue, link->from);
  const WfNode *to = wf_venue_get_node (venue, link->to);
  const WfNode *end = wf_point_distance (from->at, *at) <= wf_point_distance (to->at, *at) ? from : to;

  if (wf_link_takes_junctions (link) && wf_point_distance (end->at, *at) > SAME_NODE * width)
    return (WfRef){ WF_ITEM_LINK, link->id };
  *at = end->at;
  return (WfRef){ WF_ITEM_NODE, end->id };
}

static WfId
make_node_on (WfVenue *venue, WfRef on, WfPoint at)
{
  return on.type == WF_ITEM_LINK ? wf_edit_split_link (venue, on.id, at) : on.id;
}

WfRef
wf_conflate_preview_point (const WfVenue *venue, WfId floor, WfPoint *at, const WfMatchOptions *joining)
{
  const double width = MAX (joining->path_width, MIN_WIDTH);
  const WfMatch match = wf_match_nearest (venue, floor, *at, (WfPoint){ 0, 0 }, LEAVE * width, joining);

  if (!wf_match_is_found (match))
    return WF_NO_REF;
  *at = match.at;
  if (match.on.type == WF_ITEM_NODE)
    return match.on;
  return prefer_end (venue, wf_venue_get_link (venue, match.on.id), at, width);
}

WfId
wf_conflate_point (WfVenue *venue, WfId floor, WfPoint at, const WfMatchOptions *joining)
{
  const WfRef on = wf_conflate_preview_point (venue, floor, &at, joining);

  return on.id == WF_NO_ID ? wf_edit_add_node (venue, floor, at) : make_node_on (venue, on, at);
}

/* Returns a node at @match. The matched link may have been split since the snapshot, so it is looked up
 * again. */
static WfId
join (Conflater *self, WfMatch match)
{
  if (match.on.type == WF_ITEM_NODE)
    return match.on.id;

  const WfLink *link =
      wf_query_nearest (self->venue, WF_ITEM_LINK, self->floor, match.at, INFINITY, NULL, NULL);
  const WfRef on = prefer_end (self->venue, link, &match.at, self->width);

  return make_node_on (self->venue, on, match.at);
}

static int
compare_crossings (gconstpointer a, gconstpointer b)
{
  return wf_number_compare (&((const Crossing *) a)->distance, &((const Crossing *) b)->distance);
}

static GArray *
list_crossings (const Conflater *self, WfId from, WfId to)
{
  const WfPoint a = wf_venue_get_node (self->venue, from)->at;
  const WfPoint b = wf_venue_get_node (self->venue, to)->at;
  g_autoptr (GArray) near = wf_query_list (self->venue, WF_ITEM_LINK, self->floor, wf_box_spanning (a, b));
  GArray *crossings = WF_ARRAY_NEW (Crossing);

  WF_ARRAY_FOREACH (WfId, id, near) {
    const WfLink *link = wf_venue_get_link (self->venue, *id);
    Crossing crossing = { .link = *id };

    if (!wf_link_takes_junctions (link) || link->from == from || link->from == to || link->to == from ||
        link->to == to ||
        !wf_segment_cross (a, b, wf_venue_get_node (self->venue, link->from)->at,
                           wf_venue_get_node (self->venue, link->to)->at, &crossing.at))
      continue;
    crossing.distance = wf_point_distance (a, crossing.at);
    g_array_append_val (crossings, crossing);
  }
  g_array_sort (crossings, compare_crossings);
  return crossings;
}

static void
add_link (Conflater *self, WfId from, WfId to, gboolean is_guessed)
{
  const WfLink *added = wf_venue_get_link (self->venue, wf_edit_link (self->venue, from, to));

  self->n_added += added != NULL;
  if (added != NULL && is_guessed) {
    WfLink link = *added;

    link.guessed = TRUE;
    wf_venue_put (self->venue, WF_ITEM_LINK, &link);
  }
}

static void
link_through_crossings (Conflater *self, WfId from, WfId to, gboolean is_guessed)
{
  g_autoptr (GArray) crossings = list_crossings (self, from, to);

  WF_ARRAY_FOREACH (Crossing, crossing, crossings) {
    const WfId junction = wf_edit_split_link (self->venue, crossing->link, crossing->at);

    add_link (self, from, junction, is_guessed);
    from = junction;
  }
  add_link (self, from, to, is_guessed);
}

static WfId
make_own_node (Conflater *self, const Step *step)
{
  if (self->nodes[step->point] == WF_NO_ID)
    self->nodes[step->point] = wf_edit_add_node (self->venue, self->floor, step->at);
  return self->nodes[step->point];
}

static WfId
make_end_node (Conflater *self, const Step *step)
{
  return wf_match_is_found (step->match) ? join (self, step->match) : make_own_node (self, step);
}

static gboolean
is_close (const Conflater *self, const Step *step, const Step *end, WfId end_node)
{
  return wf_match_is_found (end->match) &&
         wf_point_distance (step->at, wf_venue_get_node (self->venue, end_node)->at) <
             SAME_NODE * self->width;
}

/* Adds the part of the chain between two steps, each on an existing path or at an end of the chain. */
static void
add_section (Conflater *self, const Step *first, const Step *last)
{
  const WfId start = make_end_node (self, first);
  const WfId end = make_end_node (self, last);
  WfId previous = start;
  gboolean is_guessed = FALSE;

  for (const Step *step = first + 1; step < last; step++) {
    is_guessed |= step->is_guessed;
    if (step->point == NONE || is_close (self, step, first, start) || is_close (self, step, last, end))
      continue;

    const WfId node = make_own_node (self, step);

    link_through_crossings (self, previous, node, is_guessed);
    previous = node;
    is_guessed = FALSE;
  }
  if (previous != end)
    link_through_crossings (self, previous, end, is_guessed || last->is_guessed);
}

/* Moves from @step towards @limit for as long as the line still converges on the matched link, and returns
 * the step where it stops. */
static const Step *
advance_while_converging (const Step *step, const Step *limit)
{
  const int direction = limit > step ? 1 : -1;

  while (step != limit && step->match.distance - step[direction].match.distance >=
                              MIN_APPROACH * wf_point_distance (step->at, step[direction].at))
    step += direction;
  return step;
}

static void
add_unmatched_sections (Conflater *self)
{
  const Step *steps = WF_ARRAY_DATA (Step, self->steps);
  const Step *last = &WF_ARRAY_LAST (Step, self->steps);
  const Step *start = steps;

  for (const Step *step = steps; step <= last; step++) {
    if (!step->meets)
      continue;

    const Step *leaves = step;

    while (leaves < last && wf_match_is_found (leaves[1].match) && !leaves[1].meets)
      leaves++;
    if (step > steps)
      add_section (self, start, advance_while_converging (step, leaves));
    if (leaves == last)
      return;
    start = advance_while_converging (leaves, step);
  }
  add_section (self, start, last);
}

/* The last step has matched a new link, while the steps before it were still matched to another. This gives
 * the new link those of them that are nearer to it. */
static void
rematch_earlier_steps (Conflater *self)
{
  for (Step *step = &WF_ARRAY_LAST (Step, self->steps); wf_match_is_found (step[-1].match) && !step[-1].meets;
       step--) {
    const WfMatch match = wf_match_onward (self->before, self->floor, step->match.on, step[-1].at,
                                           LEAVE * self->width, self->joining);

    if (match.distance >= step[-1].match.distance)
      return;
    step->meets = FALSE;
    step[-1].meets = TRUE;
    step[-1].match = match;
  }
}

static void
add_step (Conflater *self, WfPoint at, guint point, WfPoint heading)
{
  const WfMatch previous = WF_ARRAY_LAST (Step, self->steps).match;
  Step step = { at, point, WF_NO_MATCH, FALSE };

  if (wf_match_is_found (previous))
    step.match =
        wf_match_onward (self->before, self->floor, previous.on, at, LEAVE * self->width, self->joining);
  if (!wf_match_is_found (step.match)) {
    step.match = wf_match_nearest (self->before, self->floor, at, heading, MEET * self->width, self->joining);
    step.meets = wf_match_is_found (step.match);
  }
  g_array_append_val (self->steps, step);
  if (step.meets)
    rematch_earlier_steps (self);
}

static WfPoint
get_point (const Conflater *self, guint point)
{
  return g_array_index (self->proposal->points, WfPoint, point);
}

static void
add_steps_to (Conflater *self, guint point)
{
  const WfPoint from = WF_ARRAY_LAST (Step, self->steps).at;
  const WfPoint to = get_point (self, point);
  const double length = wf_point_distance (from, to);
  const WfPoint heading = wf_point_direction (from, to);
  const WfBox around = wf_box_grow (wf_box_spanning (from, to), LEAVE * self->width);
  const gboolean is_alone = wf_query_count (self->before, WF_ITEM_LINK, self->floor, around) == 0 &&
                            wf_query_count (self->before, WF_ITEM_NODE, self->floor, around) == 0;
  const guint n = is_alone ? 1 : (guint) MIN (ceil (length / (STEP * self->width)), MAX_STEPS_PER_LINK);

  for (guint i = 1; i < n; i++)
    add_step (self, wf_point_lerp (from, to, (double) i / n), NONE, heading);
  add_step (self, to, point, heading);
}

/* All the chains that end at a point must get the same match for it, or they would not be joined there. So it
 * is matched without regard to the steps before it. */
static Step
make_end_step (const Conflater *self, guint point)
{
  const WfPoint at = get_point (self, point);
  const WfMatch match =
      wf_match_nearest (self->before, self->floor, at, (WfPoint){ 0, 0 }, LEAVE * self->width, self->joining);

  return (Step){ at, point, match, wf_match_is_found (match) };
}

static void
match_last_step (Conflater *self)
{
  Step *last = &WF_ARRAY_LAST (Step, self->steps);
  Step end = make_end_step (self, last->point);

  end.is_guessed = last->is_guessed;
  if (!end.meets || wf_ref_equal (last->match.on, end.match.on))
    return;
  if (!wf_match_is_found (last->match))
    *last = end;
  else if (end.match.distance < last->match.distance) {
    g_array_append_val (self->steps, end);
    rematch_earlier_steps (self);
  }
}

static guint
get_point_at_end (const Conflater *self, guint end)
{
  const WfProposedLink *link = &g_array_index (self->proposal->links, WfProposedLink, end / 2);

  return end % 2 == 0 ? link->from : link->to;
}

/* Returns the other link end at the same point as @end, or NONE unless exactly two links meet there. */
static guint
get_next_end (const Conflater *self, guint end)
{
  const guint first = self->first_end[get_point_at_end (self, end)];
  const guint second = self->next_end[first];

  if (second == NONE || self->next_end[second] != NONE)
    return NONE;
  return first == end ? second : first;
}

static void
add_chain (Conflater *self, guint end)
{
  const Step first = make_end_step (self, get_point_at_end (self, end));

  g_array_set_size (self->steps, 0);
  g_array_append_val (self->steps, first);
  for (; end != NONE && !self->is_done[end / 2]; end = get_next_end (self, end ^ 1)) {
    const guint n_steps = self->steps->len;

    self->is_done[end / 2] = TRUE;
    add_steps_to (self, get_point_at_end (self, end ^ 1));
    for (guint i = n_steps; i < self->steps->len; i++)
      g_array_index (self->steps, Step, i).is_guessed =
          g_array_index (self->proposal->links, WfProposedLink, end / 2).is_guessed;
  }
  match_last_step (self);
  add_unmatched_sections (self);
}

guint
wf_conflate_network (WfVenue *venue, WfId floor, const WfProposal *proposal, const WfMatchOptions *joining)
{
  const guint n_points = proposal->points->len;
  const guint n_ends = 2 * proposal->links->len;
  g_autoptr (WfVenue) before = wf_venue_snapshot (venue);
  g_autofree WfId *nodes = g_new (WfId, n_points);
  g_autofree guint *first_end = g_new (guint, n_points);
  g_autofree guint *next_end = g_new (guint, n_ends);
  g_autofree gboolean *is_done = g_new0 (gboolean, proposal->links->len);
  g_autoptr (GArray) steps = WF_ARRAY_NEW (Step);
  Conflater self = {
    venue, before,    floor,    proposal, joining, MAX (joining->path_width, MIN_WIDTH),
    nodes, first_end, next_end, is_done,  steps,   0,
  };

  for (guint point = 0; point < n_points; point++) {
    nodes[point] = WF_NO_ID;
    first_end[point] = NONE;
  }
  for (guint end = 0; end < n_ends; end++) {
    next_end[end] = first_end[get_point_at_end (&self, end)];
    first_end[get_point_at_end (&self, end)] = end;
  }
  for (guint end = 0; end < n_ends; end++) {
    if (!is_done[end / 2] && get_next_end (&self, end) == NONE)
      add_chain (&self, end);
  }
  /* The remaining links are on rings that have no junction. */
  for (guint end = 0; end < n_ends; end += 2) {
    if (!is_done[end / 2])
      add_chain (&self, end);
  }
  return self.n_added;
}

guint
wf_conflate_proposal (WfVenue *venue, WfId floor, const WfProposal *proposal)
{
  const guint n_added =
      wf_conflate_network (venue, floor, proposal, &(WfMatchOptions){ .path_width = proposal->path_width });

  for (guint i = 0; proposal->plazas != NULL && i < proposal->plazas->len; i++)
    wf_conflate_plaza (venue, floor, proposal->plazas->pdata[i]);
  return n_added;
}

guint
wf_conflate_line (WfVenue *venue, WfId floor, GArray *line, const WfMatchOptions *joining)
{
  g_autoptr (GArray) links = WF_ARRAY_NEW (WfProposedLink);

  for (guint i = 1; i < line->len; i++)
    g_array_append_vals (links, &(WfProposedLink){ i - 1, i }, 1);
  return wf_conflate_network (venue, floor, &(WfProposal){ .points = line, .links = links }, joining);
}
