#pragma once

#include "privacy/wf-public.h"

/* A public link in one direction, open or not. */
typedef struct {
  const WfLink *link;
  WfId tail, head;
} WfSiteArc;

static inline WfSiteArc
wf_site_arc_from (const WfLink *link, WfId tail)
{
  return (WfSiteArc){ link, tail, wf_link_get_other_end (link, tail) };
}

/* Twice its link's rank, and one more if it runs against the link. */
double wf_site_arc_get_number (WfSiteArc arc, const WfPublic *public);

/* Whether it is drawn as it is walked, so that it has a heading. */
gboolean wf_site_arc_is_level (WfSiteArc arc, const WfVenue *venue);
gboolean wf_site_arc_is_walk (WfSiteArc arc, const WfVenue *venue);
