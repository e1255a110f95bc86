#pragma once

#include "app/editor/wf-editor.h"
#include "app/state/wf-route-query.h"

typedef enum {
  WF_JOURNEY_SETTLED,
  WF_JOURNEY_WAITING, /* For an answer that is slow to come; there is no plan meanwhile. */
  WF_JOURNEY_CANCELLED,
} WfJourneyState;

typedef enum {
  WF_REVEAL_NOT,
  WF_REVEAL_GENTLY,  /* On this floor if the route has some of it, moving as little as can be. */
  WF_REVEAL_CLOSELY, /* From its start, zooming in on one that is small. */
} WfReveal;

/* The route that an editor shows: its stops and request, kept answered as the venue changes. */
struct WfJourney {
  WfEditor *editor;
  GArray *stops;  /* Of WfStop; at least two. One whose item is deleted counts as empty, until an undo. */
  WfStop preview; /* Stands in for the first empty stop. */
  WfRequest *request;
  WfPlan *plan; /* The latest answer, or NULL. */
  WfJourneyState state;
  WfReveal reveal;    /* For the answer that is on its way. */
  double reach_s;     /* Above 0, what is within this time of the start is shown instead of a route. */
  guint shown_step;   /* Of the directions, or G_MAXUINT. */
  WfOutlook *outlook; /* From the start, once it is known; or NULL. */

  WfRouter *router;
  WfJob *job;
  WfJob *ordering;
  WfJob *surveying;
  WfJob *landmarking;
  guint survey_timer;
  guint stale_timer;
};

WfJourney *wf_journey_new (WfEditor *editor);
void wf_journey_free (WfJourney *self);

/* The question as it stands, yet to be run. */
WfPlan *wf_journey_make_plan (const WfJourney *self);

/* Asks again, after a change to the venue or to what is wanted of the plan. */
void wf_journey_update (WfJourney *self);

/* WF_STOP_NONE if it is empty. */
WfStop wf_journey_get_stop (const WfJourney *self, guint index);

/* The number of stops if none is empty. */
guint wf_journey_find_empty_stop (const WfJourney *self);
gboolean wf_journey_is_blank (const WfJourney *self);

/* NULL while there is nothing to route between. */
const WfTrip *wf_journey_get_trip (const WfJourney *self);

/* NULL also when there is no route. */
const WfRoute *wf_journey_get_route (const WfJourney *self);

/* Of WfPin. */
GArray *wf_journey_list_pins (const WfJourney *self);

/* An index one past the last adds a stop. */
void wf_journey_set_stop (WfJourney *self, guint index, WfStop stop);
/* With only two stops, empties it. */
void wf_journey_remove_stop (WfJourney *self, guint index);
void wf_journey_set_preview (WfJourney *self, WfStop stop);
void wf_journey_reverse (WfJourney *self);
void wf_journey_clear (WfJourney *self);
void wf_journey_set_request (WfJourney *self, const WfRequest *request);
void wf_journey_avoid_tag (WfJourney *self, const char *tag, gboolean avoid);
void wf_journey_set_reach (WfJourney *self, double seconds);

/* At least two. */
void wf_journey_set_stops (WfJourney *self, const GArray *stops);

/* wf-journey-order.c: puts the stops in their best order, in the background. */
gboolean wf_journey_can_order (const WfJourney *self);
void wf_journey_order (WfJourney *self);

/* wf-journey-outlook.c: gives the route from the start to @end, or NULL if there is none. FALSE while that is
 * not known; WF_CHANGED_TIMES says when to ask again. */
gboolean wf_journey_look_up (const WfJourney *self, const WfStop *end, WfRoute **route);

/* wf-journey-reveal.c: brings the route into view, now or as soon as it is known. */
void wf_journey_reveal (WfJourney *self, WfReveal how);
