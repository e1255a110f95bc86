#pragma once

#include "venue/model/wf-venue.h"

/* Each compares the venue's quick answers with brute force, so they suit venues of some thousands of items.
 */

/* Ids, references, the links and access at each node, and the index are right, and its file reads back. */
void wf_test_assert_valid (const WfVenue *venue);

/* The index finds the right items in @box, and the right nearest one to the box's centre. */
void wf_test_assert_index (const WfVenue *venue, WfItemType type, WfId floor, WfBox box);
