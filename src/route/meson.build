# A subfolder uses only those above it.
route_sources = []
subdir('graph')
subdir('search')
subdir('directions')
subdir('explain')
subdir('trip')
subdir('places')

route_deps = [venue_dep]
route_lib = static_library(
  'wf-route',
  route_sources,
  dependencies: route_deps,
)
route_dep = declare_dependency(link_with: route_lib, dependencies: route_deps)
