#include <algorithm>
#include <boost/graph/astar_search.hpp>
#include <boost/graph/compressed_sparse_row_graph.hpp>
#include <cmath>
#include <vector>

#include "bench/route/peer.h"

namespace {

struct Arc {
  double cost;
};

using Graph = boost::compressed_sparse_row_graph<boost::directedS, boost::no_property, Arc,
                                                 boost::no_property, guint32, guint32>;

/* The working maps are kept between queries, as ours are. */
struct Router {
  PeerNetwork network;
  Graph graph;
  std::vector<guint32> parents, nodes;
  std::vector<double> costs, ranks;
  std::vector<boost::default_color_type> colours;
};

struct StraightLine : boost::astar_heuristic<Graph, double> {
  const PeerNetwork *network;
  guint32 goal;

  StraightLine (const PeerNetwork *within, guint32 to) : network (within), goal (to)
  {
  }

  double
  operator() (guint32 node) const
  {
    const double dx = network->x[node] - network->x[goal];
    const double dy = network->y[node] - network->y[goal];

    return network->least_cost_per_unit * std::sqrt (dx * dx + dy * dy);
  }
};

struct Arrived {};

/* Throwing is Boost's documented way to end a search. */
struct StopAtGoal : boost::default_astar_visitor {
  guint32 goal;

  explicit StopAtGoal (guint32 to) : goal (to)
  {
  }

  void
  examine_vertex (guint32 node, const Graph &) const
  {
    if (node == goal)
      throw Arrived ();
  }
};

void *
load (const PeerNetwork *network)
{
  std::vector<std::pair<guint32, guint32>> ends;
  std::vector<Arc> arcs;
  auto *self = new Router ();

  for (guint i = 0; i < network->n_arcs; i++) {
    ends.emplace_back (network->tails[i], network->heads[i]);
    arcs.push_back ({ network->costs[i] });
  }
  self->network = *network;
  self->graph = Graph (boost::edges_are_unsorted_multi_pass, ends.begin (), ends.end (), arcs.begin (),
                       network->n_nodes);
  self->parents.resize (network->n_nodes);
  self->costs.resize (network->n_nodes);
  self->ranks.resize (network->n_nodes);
  self->colours.resize (network->n_nodes);
  return self;
}

double
route (void *data, guint32 from, guint32 to)
{
  auto *self = static_cast<Router *> (data);

  try {
    boost::astar_search (self->graph, from, StraightLine (&self->network, to),
                         boost::weight_map (boost::get (&Arc::cost, self->graph))
                             .predecessor_map (self->parents.data ())
                             .distance_map (self->costs.data ())
                             .rank_map (self->ranks.data ())
                             .color_map (self->colours.data ())
                             .visitor (StopAtGoal (to)));
  } catch (const Arrived &) {
    self->nodes.assign (1, to);
    while (self->nodes.back () != from)
      self->nodes.push_back (self->parents[self->nodes.back ()]);
    std::reverse (self->nodes.begin (), self->nodes.end ());
    return self->costs[to];
  }
  return INFINITY;
}

void
free_router (void *self)
{
  delete static_cast<Router *> (self);
}

} // namespace

const Peer boost_peer = { "Boost.Graph astar_search", load, route, free_router };
