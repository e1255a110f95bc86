crowd_deps = [route_dep]
crowd_lib = static_library(
  'wf-crowd',
  'wf-cells.c',
  'wf-course.c',
  'wf-crowd-gather.c',
  'wf-crowd-space.c',
  'wf-crowd-step.c',
  'wf-crowd-walk.c',
  'wf-crowd.c',
  'wf-gathering.c',
  'wf-holdups.c',
  'wf-lanes.c',
  dependencies: crowd_deps,
)
crowd_dep = declare_dependency(link_with: crowd_lib, dependencies: crowd_deps)
