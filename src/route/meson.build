route_deps = [venue_dep]
route_lib = static_library(
  'wf-route',
  'wf-corridors.c',
  'wf-cost.c',
  'wf-gazetteer.c',
  'wf-graph.c',
  'wf-request.c',
  'wf-route.c',
  'wf-search.c',
  'wf-stop.c',
  'wf-terminals.c',
  'wf-trip.c',
  'wf-units.c',
  dependencies: route_deps,
)
route_dep = declare_dependency(link_with: route_lib, dependencies: route_deps)
