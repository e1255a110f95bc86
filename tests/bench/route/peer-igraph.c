#include <igraph.h>
#include <math.h>

#include "bench/route/peer.h"

typedef struct {
  igraph_t graph;
  igraph_vector_t costs;
  igraph_vector_int_t nodes, arcs;
} Router;

static void *
load (const PeerNetwork *network)
{
  Router *self = g_new0 (Router, 1);
  igraph_vector_int_t ends;

  igraph_vector_int_init (&ends, 0);
  for (guint i = 0; i < network->n_arcs; i++) {
    igraph_vector_int_push_back (&ends, network->tails[i]);
    igraph_vector_int_push_back (&ends, network->heads[i]);
  }
  igraph_create (&self->graph, &ends, network->n_nodes, IGRAPH_DIRECTED);
  igraph_vector_int_destroy (&ends);
  igraph_vector_init_array (&self->costs, network->costs, network->n_arcs);
  igraph_vector_int_init (&self->nodes, 0);
  igraph_vector_int_init (&self->arcs, 0);
  igraph_set_warning_handler (igraph_warning_handler_ignore);
  return self;
}

static double
route (void *data, guint32 from, guint32 to)
{
  Router *self = data;
  double cost = 0;

  igraph_get_shortest_path_dijkstra (&self->graph, &self->nodes, &self->arcs, from, to, &self->costs,
                                     IGRAPH_OUT);
  for (igraph_integer_t i = 0; i < igraph_vector_int_size (&self->arcs); i++)
    cost += VECTOR (self->costs)[VECTOR (self->arcs)[i]];
  return igraph_vector_int_empty (&self->nodes) ? INFINITY : cost;
}

static void
free_router (void *data)
{
  Router *self = data;

  igraph_vector_int_destroy (&self->arcs);
  igraph_vector_int_destroy (&self->nodes);
  igraph_vector_destroy (&self->costs);
  igraph_destroy (&self->graph);
  g_free (self);
}

const Peer igraph_peer = { "igraph Dijkstra", load, route, free_router };
