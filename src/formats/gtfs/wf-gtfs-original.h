#pragma once

/* Lets a GTFS export give back what was imported.
 *
 * An import keeps each item's row of the feed in its `properties`, under "gtfs", beside what the item was
 * like then. An export writes that row again, but for the cells that stand for something which has been
 * edited since.
 *
 *   node:  stops (its row, then its parents'), levels (theirs), floor_level, floor_name, lat, lon
 *   link:  pathway, kind, step_free, metres; or added, for a lift's ride that the feed does not list
 *   place: stop_id, name, category, step_free, lat, lon */

#include "base/wf-json.h"
#include "formats/gtfs/wf-gtfs-feed.h"

/* Each returns the JSON for the item's `extra`, with its row in it. */
char *wf_gtfs_describe_node (const WfVenue *venue, const WfNode *node, const WfGtfsStop *stop);
char *wf_gtfs_describe_link (const WfVenue *venue, const WfLink *link, const WfGtfsPathway *pathway);
char *wf_gtfs_describe_place (const WfVenue *venue, const WfPlace *place, const WfGtfsStop *stop);

#define WF_GTFS_ADDED_RIDE "\"properties\": {\"" WF_GTFS_ORIGINAL_KEY "\": {\"added\": true}}"

/* A value in an item's `properties`, or NULL. */
json_object *wf_gtfs_read_property (const char *extra, const char *key);

/* These take any JSON for @object, since the user may have changed it. They give NULL or NAN for what is
 * missing. */
json_object *wf_gtfs_get_element (json_object *object, const char *key, gsize index);
const char *wf_gtfs_get_text (json_object *object, const char *key);
double wf_gtfs_get_number (json_object *object, const char *key);

/* A venue with no origin lies around latitude 0, longitude 0. */
WfLatLon wf_gtfs_locate (const WfVenue *venue, WfId floor, WfPoint at);

/* Whether @position is the one in @original. */
gboolean wf_gtfs_is_unmoved (json_object *original, WfLatLon position);
