#pragma once

/* The arcs of the site's network. An arc is a public link in one direction, whether or not that is open. */

#include "privacy/wf-public.h"

typedef struct {
  const WfLink *link;
  WfId tail, head;
} WfSiteArc;

static inline WfSiteArc
wf_site_arc_from (const WfLink *link, WfId tail)
{
  return (WfSiteArc){ link, tail, wf_link_get_other_end (link, tail) };
}

/* Twice its link's rank, plus one if it runs backwards. */
double wf_site_arc_get_number (WfSiteArc arc, const WfPublic *public);

/* Whether it stays on one floor and is no lift, so that it has a heading. */
gboolean wf_site_arc_is_level (WfSiteArc arc, const WfVenue *venue);
gboolean wf_site_arc_is_walk (WfSiteArc arc, const WfVenue *venue);
