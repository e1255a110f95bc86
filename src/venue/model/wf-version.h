#pragma once

/* Chooses the version in which a venue file is written, and keeps the user's own keys out of that version's
 * way. */

#include "venue/model/wf-fields.h"
#include "venue/model/wf-venue.h"

/* The first version that has every key which the venue uses. */
int wf_version_find (const WfVenue *venue);

/* An item's `extra` as version 2 writes it: the user's own keys that have a name which it reserves are moved
 * into `properties`. One whose name is taken there gets a number, as in `code_2`. NULL if there are none. */
char *wf_version_move_reserved (const WfSchema *schema, const char *extra);
