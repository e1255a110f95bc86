#pragma once

/* Tells a way out of the venue from the door of a shop or a ride, by the outlines that a map's doors are in.
 *
 * A map does not say which outline is the venue's. It is taken to be any outermost one that is a site, such
 * as a zoo or a station, or that holds most of the map's places. */

#include "formats/meaning/wf-meaning.h"
#include "formats/meaning/wf-polygon.h"

typedef struct WfEnclosures WfEnclosures;

typedef enum {
  WF_DOOR_OF_VENUE,
  WF_DOOR_OF_PLACE,
  WF_DOOR_OF_NOTHING, /* Or of a nameless building or room. */
} WfDoorOwner;

WfEnclosures *wf_enclosures_new (void);
void wf_enclosures_free (WfEnclosures *self);

/* First all the doors, then the outlines and the places, then wf_enclosures_finish(). Points are in venue
 * metres. */
void wf_enclosures_add_door (WfEnclosures *self, WfPoint at, const WfMeaning *meaning);
void wf_enclosures_add_outline (WfEnclosures *self, WfPolygon *taken, const WfMeaning *meaning);
void wf_enclosures_add_place (WfEnclosures *self, WfPoint at);
void wf_enclosures_finish (WfEnclosures *self);

/* The smallest outline that has a corner at the door, or NULL. */
const WfPolygon *wf_enclosures_find (const WfEnclosures *self, WfPoint door);

WfDoorOwner wf_enclosures_find_owner (const WfEnclosures *self, WfPoint door, const WfMeaning *meaning);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (WfEnclosures, wf_enclosures_free)
