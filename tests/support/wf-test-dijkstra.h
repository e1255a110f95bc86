#pragma once

/* A reference router for small venues: plain Dijkstra over every node. It shares only types with src/route.
 * The cost rules are written out a second time, so that a mistake would have to be made twice. */

#include "route/search/wf-route.h"
#include "route/search/wf-terminals.h"

typedef struct {
  double cost;     /* INFINITY if there is no route. */
  gboolean unique; /* No other route costs as little. */
  GArray *nodes;   /* Of WfId, along one best route. */
} WfTestAnswer;

/* @starts and @ends are arrays of WfTerminal. */
WfTestAnswer wf_test_dijkstra (const WfVenue *venue, const WfRequest *request, const GArray *starts,
                               const GArray *ends);
void wf_test_answer_clear (WfTestAnswer *self);

/* Asserts that @route goes from its start to its end along open links, never turns back or meets itself, and
 * adds up to the cost, metres and seconds that it claims. */
void wf_test_assert_valid_route (const WfVenue *venue, const WfRequest *request, const WfRoute *route,
                                 const GArray *starts, const GArray *ends);

/* Equal but for rounding, or both infinite. */
#define wf_test_assert_close(a, b)                                        \
  G_STMT_START                                                            \
  {                                                                       \
    if ((a) != (b))                                                       \
      g_assert_cmpfloat_with_epsilon ((a), (b), 1e-9 * (1 + MIN (a, b))); \
  }                                                                       \
  G_STMT_END

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (WfTestAnswer, wf_test_answer_clear)
