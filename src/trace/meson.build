trace_deps = [picture_dep, venue_dep]
trace_sources = [
  'wf-accept-match.c',
  'wf-accept.c',
  'wf-clearance.c',
  'wf-likeness.c',
  'wf-placing.c',
  'wf-walkable.c',
]

trace_lib = static_library('wf-trace', trace_sources, dependencies: trace_deps)
trace_dep = declare_dependency(link_with: trace_lib, dependencies: trace_deps)
