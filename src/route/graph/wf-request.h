#pragma once

#include "venue/model/wf-venue.h"

typedef enum {
  WF_BY_TIME,
  WF_BY_DISTANCE,
} WfMeasure;

/* What kind of route is wanted. All zeros asks for the fastest one under the venue's own rules. */
typedef struct {
  WfMeasure by;
  gboolean step_free;
  WfTexts avoid;
  WfTexts allow;
  guint max_settled; /* A trip gives up rather than settle more junctions than this; 0 for no limit. */

  /* These lift a rule, to find out what stands in a route's way. */
  gboolean allow_every_tag;
  gboolean ignore_oneway;
} WfRequest;

WfRequest *wf_request_copy (const WfRequest *self);
void wf_request_free (WfRequest *self);
gboolean wf_request_equal (const WfRequest *a, const WfRequest *b);

gboolean wf_request_avoids (const WfRequest *self, const WfVenue *venue, const char *tag);

/* The first of @tags that is avoided, or NULL. */
const char *wf_request_find_closing_tag (const WfRequest *self, const WfVenue *venue, WfTexts tags);

/* The one-way rule: whether the link may be followed from its `from` if @forward, or else from its `to`. */
static inline gboolean
wf_request_admits_direction (const WfRequest *self, const WfLink *link, gboolean forward)
{
  return forward || !link->oneway || self->ignore_oneway;
}

/* Whether the link may be used at all, in some direction. */
gboolean wf_request_admits_link (const WfRequest *self, const WfVenue *venue, const WfLink *link);

/* Whether it may be used from its `from` to its `to`, or else the other way. */
gboolean wf_request_admits_passage (const WfRequest *self, const WfVenue *venue, const WfLink *link,
                                    gboolean forward);

/* Whether a route may end at the place. */
gboolean wf_request_admits_place (const WfRequest *self, const WfVenue *venue, const WfPlace *place);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (WfRequest, wf_request_free)
