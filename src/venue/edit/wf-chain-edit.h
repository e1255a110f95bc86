#pragma once

/* Straightens, simplifies and reverses runs of links.
 *
 * A run is a chain of links whose nodes are all among the given items, or are ends of its links. It ends
 * where the chain forks among them. Each function returns how many nodes it affected. */

#include "venue/model/wf-item-set.h"

/* Moves the inner nodes of each run onto the line between its ends, keeping their spacing. */
guint wf_chain_straighten (WfVenue *venue, const WfItemSet *items);

/* Removes the inner nodes that lie within @tolerance of the line that remains. Junctions, access nodes and
 * nodes where the links differ all stay. */
guint wf_chain_simplify (WfVenue *venue, const WfItemSet *items, double tolerance);

/* Removes one such node however far it lies, and says whether it could. */
gboolean wf_chain_remove_bend (WfVenue *venue, WfId node);

/* These take the WfIds of links. */

/* Makes them one-way, with those of each run all pointing as its first does. */
void wf_chain_make_oneway (WfVenue *venue, const GArray *links);
void wf_chain_reverse (WfVenue *venue, const GArray *links);
