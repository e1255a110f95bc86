#pragma once

/* A stop is where a trip starts, calls or ends, as a person names it. This resolves it into the terminals
 * that a search can use. */

#include "route/search/wf-terminals.h"

typedef enum {
  WF_STOP_NONE,
  WF_STOP_PLACE,
  WF_STOP_NODE,
  WF_STOP_CATEGORY, /* The nearest place of that category. */
  WF_STOP_SPOT,     /* The nearest point of an open link. */
} WfStopType;

typedef struct {
  WfStopType type;
  WfId id;              /* Of the place or the node, or of a spot's floor. */
  WfPoint at;           /* Of a spot. */
  const char *category; /* As one of the venue's places spells it; the venue's own text, or static. */
} WfStop;

typedef enum {
  WF_STOP_LEAVING,
  WF_STOP_ARRIVING,
} WfStopRole;

gboolean wf_stop_equal (const WfStop *a, const WfStop *b);

/* FALSE for no stop, and once what it names has been deleted. */
gboolean wf_stop_exists (const WfStop *self, const WfVenue *venue);

/* Where to mark it on the map. FALSE for a category, and for a stop that does not exist. */
gboolean wf_stop_locate (const WfStop *self, const WfVenue *venue, WfId *floor, WfPoint *at);

/* For programs, as wf_gazetteer_parse() reads it: a place's id, "node:7". */
char *wf_stop_to_text (const WfStop *self, const WfVenue *venue);

/* For people: a place's name, "Node 7". */
char *wf_stop_describe (const WfStop *self, const WfVenue *venue);

/* Whether the place is of @category, whatever the case and accents. */
gboolean wf_place_is_of_category (const WfPlace *place, const char *category);

/* Whether a visitor who wants @category can use @place. Every entrance counts as an exit too; one that cannot
 * be left by has a one-way link, so no route ends there. */
gboolean wf_place_serves_as (const WfPlace *place, const char *category);

/* The terminals that the stop offers under the graph's request. A closed place can be left but not reached.
 * @places, if given, gets for each terminal the WfId of its place, or WF_NO_ID. */
GArray *wf_stop_list_terminals (const WfStop *self, const WfGraph *graph, WfStopRole role, GArray *places);

/* The same without a graph. */
GArray *wf_stop_list_terminals_under (const WfStop *self, const WfVenue *venue, const WfRequest *request,
                                      WfStopRole role, GArray *places);

/* The WfIds of the places that the stop names and the request allows, even those with no access node. */
GArray *wf_stop_list_places (const WfStop *self, const WfVenue *venue, const WfRequest *request,
                             WfStopRole role);

/* The open link nearest to a spot. NULL if its floor has none, and for other stops. */
const WfLink *wf_stop_find_link (const WfStop *self, const WfVenue *venue, const WfRequest *request);
