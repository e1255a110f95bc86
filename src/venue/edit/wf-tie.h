#pragma once

/* Chooses where a place joins the network, and makes its access node there. */

#include "venue/model/wf-item-set.h"

/* A link with one of these tags passes under or over the places beside it. */
#define WF_TUNNEL_TAG "tunnel"
#define WF_BRIDGE_TAG "bridge"

gboolean wf_link_is_off_the_ground (const WfLink *link);

/* The nearest point to @point of any path or area, or a node within @slack of that. Inside an area, with no
 * path within @slack, it is the area at @point. WF_NO_REF if there is nothing. */
WfRef wf_edit_find_tie (const WfVenue *venue, WfId floor, WfPoint point, double slack, WfPoint *at);

typedef struct {
  gboolean (*admits) (WfItemType type, const void *item, gconstpointer data); /* A node, link or area. */
  gconstpointer data;
} WfTieFilter;

/* The same for a place, among what @filter admits; it must admit the ends of any link that it does. The tie
 * crosses no wall of another room, and a path in the place's own room comes first. A tunnel or a bridge is
 * taken only if the floor has nothing else. */
WfRef wf_edit_find_tie_among (const WfVenue *venue, const WfPlace *place, double slack,
                              const WfTieFilter *filter, WfPoint *at);

/* The same, where a place that is open gets nothing that is closed. */
WfRef wf_edit_find_tie_for (const WfVenue *venue, const WfPlace *place, double slack, WfPoint *at);

/* The node itself, or a new one at @at of a link or an area. */
WfId wf_edit_make_node_on (WfVenue *venue, WfRef on, WfPoint at);

/* Ties the place there, and returns its access node. If it is in a room of the plan, and @at is not, the
 * access node is at the door and linked from @at. WF_NO_REF ties nothing. */
WfId wf_edit_tie_place_to (WfVenue *venue, WfId place, WfRef tie, WfPoint at);

/* Ties the place where wf_edit_find_tie_for() says. Returns the access node or WF_NO_ID. */
WfId wf_edit_tie_place (WfVenue *venue, WfId place, double slack);

/* For a place that the user has put right on a path: ties it to that one. If the path is closed, so is the
 * place. */
WfId wf_edit_tie_place_on_path (WfVenue *venue, WfId place, double slack);

/* Call it after moving @moved. Each of its places that has left its only access node behind a wall is tied
 * afresh, or to nothing if walls hide every path. Returns how many there were. */
guint wf_edit_retie_across_walls (WfVenue *venue, const WfItemSet *moved, double slack);
