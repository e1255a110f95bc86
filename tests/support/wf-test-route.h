#pragma once

/* Finds trips from stops written as text, and shows routes as text to compare. */

#include "route/trip/wf-trip.h"

/* The trip through @stops, which are written as on the command line with > between them: "gate>node:7".
 * @request may be NULL. */
WfTrip *wf_test_find_trip (const WfVenue *venue, const WfRequest *request, const char *stops);

/* "1 2 (5,0)": the route's nodes, and its points between nodes; "none" for NULL. Lent until the next call. */
const char *wf_test_show_route (const WfRoute *route);

#define wf_test_assert_route(venue, request, stops, expected)                   \
  G_STMT_START                                                                  \
  {                                                                             \
    g_autoptr (WfTrip) found = wf_test_find_trip ((venue), (request), (stops)); \
    g_assert_cmpstr (wf_test_show_route (found->route), ==, (expected));        \
  }                                                                             \
  G_STMT_END
