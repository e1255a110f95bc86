#pragma once

/* The interface by which the route benchmark runs other libraries' searches. */

#include <glib.h>

G_BEGIN_DECLS

/* A venue's open links as other libraries take them: every node, and an arc for each direction. */
typedef struct {
  guint n_nodes, n_arcs;
  const double *x, *y;
  const guint32 *tails, *heads;
  const double *costs;
  double
      least_cost_per_unit; /* Of distance between x, y points: what makes a straight line a safe estimate. */
} PeerNetwork;

typedef struct {
  const char *name;
  void *(*load) (const PeerNetwork *network);

  /* Reads out the route's nodes, and gives its cost or INFINITY. */
  double (*route) (void *self, guint32 from, guint32 to);
  void (*free) (void *self);
} Peer;

extern const Peer boost_peer;
extern const Peer igraph_peer;

G_END_DECLS
