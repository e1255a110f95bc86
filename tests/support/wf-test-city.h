#pragma once

/* Generates a large venue for tests and benchmarks. */

#include "venue/model/wf-venue.h"

#define WF_TEST_CITY_WIDTH 12000
#define WF_TEST_CITY_HEIGHT 8000

/* A seeded town on one calibrated floor, with exactly so many nodes and a few more links: uneven blocks,
 * streets that bend, dead ends, a river with few bridges, and some stairs, one-way links and tags.
 *
 * At 100,000 nodes it fills WF_TEST_CITY_WIDTH × WF_TEST_CITY_HEIGHT units; other sizes are as dense. Node
 * and link ids count from 1. */
WfVenue *wf_test_make_city (guint n_nodes, guint n_places);
