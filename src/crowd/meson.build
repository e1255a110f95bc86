crowd_deps = [route_dep]
crowd_lib = static_library('wf-crowd', 'wf-crowd.c', dependencies: crowd_deps)
crowd_dep = declare_dependency(link_with: crowd_lib, dependencies: crowd_deps)
