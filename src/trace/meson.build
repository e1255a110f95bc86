trace_deps = [picture_dep, venue_dep]
trace_sources = [
  'wf-accept-match.c',
  'wf-accept.c',
  'wf-bridging-ahead.c',
  'wf-bridging-cover.c',
  'wf-bridging.c',
  'wf-clearance.c',
  'wf-follow-search.c',
  'wf-follow-shorten.c',
  'wf-follow.c',
  'wf-footing.c',
  'wf-joint-index.c',
  'wf-likeness.c',
  'wf-mask.c',
  'wf-peeling.c',
  'wf-placing.c',
  'wf-proposal.c',
  'wf-pruning.c',
  'wf-rgb.c',
  'wf-scenery.c',
  'wf-skeleton.c',
  'wf-straightening.c',
  'wf-walkable.c',
]

trace_lib = static_library('wf-trace', trace_sources, dependencies: trace_deps)
trace_dep = declare_dependency(link_with: trace_lib, dependencies: trace_deps)
