#pragma once

/* Works out which stops have steps of their own.
 *
 * `wheelchair_boarding` 2 on a stop within a station says that no step-free way leads there from the street.
 * It does not say that the stop itself has steps, so a change of trains may well be step-free. Where the
 * pathways show the steps, there is nothing to add. Where they do not, the stop itself is taken to have them.
 */

#include "formats/gtfs/wf-gtfs-feed.h"

/* Sets `has_steps` of the @stops and their platforms, once their nodes and links are in the venue. */
void wf_gtfs_find_stops_with_steps (WfImport *import, const GPtrArray *stops);
