support_lib = static_library(
  'wf-test-support',
  'wf-test-awkward.c',
  'wf-test-city.c',
  'wf-test-dijkstra.c',
  'wf-test-files.c',
  'wf-test-program.c',
  'wf-test-route.c',
  'wf-test-trial.c',
  'wf-test-validity.c',
  'wf-test-venue.c',
  include_directories: '..',
  dependencies: route_dep,
)
support_dep = declare_dependency(link_with: support_lib, include_directories: '..', dependencies: route_dep)
