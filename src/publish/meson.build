publish_deps = [check_dep, formats_dep, render_dep]
publish_lib = static_library(
  'wf-publish',
  'wf-page-network.c',
  'wf-page-phrases.c',
  'wf-page-rows.c',
  'wf-page-turns.c',
  'wf-public.c',
  dependencies: publish_deps,
)
publish_dep = declare_dependency(link_with: publish_lib, dependencies: publish_deps)
