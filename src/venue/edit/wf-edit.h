#pragma once

/* Changes to the graph that keep a venue whole. Positions are rounded to 0.01. */

#include "venue/model/wf-item-set.h"

/* @point as the editor would store it: rounded, and within the legal range. */
WfPoint wf_edit_position (WfPoint point);

WfId wf_edit_add_node (WfVenue *venue, WfId floor, WfPoint at);

/* The new link, or WF_NO_ID if the nodes are the same or already linked. */
WfId wf_edit_link (WfVenue *venue, WfId from, WfId to);

/* Says whether the link was guessed; it no longer is. */
gboolean wf_edit_confirm_link (WfVenue *venue, WfId link);

/* Puts a node on the link where it is nearest to @near, and returns it; at an end, that is the end's node.
 * The halves keep the link's keys and share a fixed length or time. The link must be on one floor. */
WfId wf_edit_split_link (WfVenue *venue, WfId link, WfPoint near);

/* The same through a node that already exists. A half that would double a link is left out. */
void wf_edit_split_link_at (WfVenue *venue, WfId link, WfId node);

/* Gives the links and access of @node to @into, and deletes it. No link ends up doubled or looped. */
void wf_edit_merge_nodes (WfVenue *venue, WfId node, WfId into);

/* Deletes the items, with the links and access that depend on their nodes. Floors are not deleted here. */
void wf_edit_delete (WfVenue *venue, const WfItemSet *items);
void wf_edit_delete_one (WfVenue *venue, WfItemType type, WfId id);

/* Moves the nodes, the ends of the links, the places and the areas. A place's outline stays where it is,
 * unless one of the place's access nodes or a node in its room moves too. */
void wf_edit_move (WfVenue *venue, const WfItemSet *items, WfPoint offset);

/* The same, but every place takes its outline along. */
void wf_edit_move_with_rooms (WfVenue *venue, const WfItemSet *items, WfPoint offset);

/* A WfItemMapping's `map_point` that adds the WfPoint at @offset. */
WfPoint wf_edit_shift (WfPoint at, gconstpointer offset);

void wf_edit_set_access (WfVenue *venue, WfId place, WfId node, gboolean is_access);
void wf_edit_set_area_access (WfVenue *venue, WfId area, WfId node, gboolean is_access);
