#pragma once

/* Finding nodes, links, places and areas by position, in floor units. */

#include "venue/model/wf-venue.h"

/* Says whether to go on, or whether the item will do. */
typedef gboolean (*WfItemFunc) (const void *item, gpointer data);

/* Of everything on the floor but its picture. */
WfBox wf_query_bounds (const WfVenue *venue, WfId floor);

/* The items whose bounding boxes touch @box, to the precision of a float. The venue must not change during a
 * visit. */
void wf_query_visit (const WfVenue *venue, WfItemType type, WfId floor, WfBox box, WfItemFunc visit,
                     gpointer data);
GArray *wf_query_list (const WfVenue *venue, WfItemType type, WfId floor, WfBox box);
guint wf_query_count (const WfVenue *venue, WfItemType type, WfId floor, WfBox box);

/* The nearest node, link or place within @max_distance that @accept, if given, takes; or NULL. */
const void *wf_query_nearest (const WfVenue *venue, WfItemType type, WfId floor, WfPoint point,
                              double max_distance, WfItemFunc accept, gpointer data);

/* The smallest area that holds @point within @margin, or NULL. */
const WfArea *wf_query_area_at (const WfVenue *venue, WfId floor, WfPoint point, double margin);

/* The places whose outlines' bounding boxes touch @box. The other queries find a place by its marker. */
void wf_query_visit_rooms (const WfVenue *venue, WfId floor, WfBox box, WfItemFunc visit, gpointer data);

/* The place with the smallest outline that encloses @point, or NULL. */
const WfPlace *wf_query_room_at (const WfVenue *venue, WfId floor, WfPoint point);

/* The point of @link that is nearest to @point. @fraction, if given, gets how far that is from `from`, 0
 * to 1. */
WfPoint wf_link_project (const WfVenue *venue, const WfLink *link, WfPoint point, double *fraction);

/* Any link between the two nodes, in either direction; or NULL. */
const WfLink *wf_query_link_between (const WfVenue *venue, WfId a, WfId b);

/* Every tag that an item has or the venue avoids, sorted, in one spelling each. The texts are the venue's. */
GPtrArray *wf_query_tags (const WfVenue *venue);
