#include "publish/site/wf-site-arc.h"

double
wf_site_arc_get_number (WfSiteArc arc, const WfPublic *public)
{
  return 2.0 * wf_public_get_rank (public, WF_ITEM_LINK, arc.link->id) + (arc.tail != arc.link->from);
}

gboolean
wf_site_arc_is_level (WfSiteArc arc, const WfVenue *venue)
{
  return arc.link->kind != WF_KIND_LIFT &&
         wf_venue_get_node (venue, arc.tail)->floor == wf_venue_get_node (venue, arc.head)->floor;
}

gboolean
wf_site_arc_is_walk (WfSiteArc arc, const WfVenue *venue)
{
  return arc.link->kind == WF_KIND_WALK && wf_site_arc_is_level (arc, venue);
}
