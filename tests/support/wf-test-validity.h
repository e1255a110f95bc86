#pragma once

/* Checks a venue's invariants against brute force, which suits venues of up to some thousands of items. */

#include "venue/model/wf-venue.h"

/* Ids, references, the links and access at each node, and the index are right, and its file reads back. */
void wf_test_assert_valid (const WfVenue *venue);

/* The index finds the right items in @box, and the right nearest one to the box's centre. */
void wf_test_assert_index (const WfVenue *venue, WfItemType type, WfId floor, WfBox box);
