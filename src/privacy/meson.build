privacy_deps = [route_dep]
privacy_lib = static_library(
  'wf-privacy',
  'wf-place-groups.c',
  'wf-public-items.c',
  'wf-public-name.c',
  'wf-public-nodes.c',
  'wf-public-venue.c',
  'wf-public.c',
  'wf-starts.c',
  dependencies: privacy_deps,
)
privacy_dep = declare_dependency(link_with: privacy_lib, dependencies: privacy_deps)
