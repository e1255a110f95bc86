base_deps = [gio_dep, json_dep, math_dep]
base_lib = static_library(
  'wf-base',
  'wf-earth.c',
  'wf-error.c',
  'wf-file.c',
  'wf-geometry.c',
  'wf-json.c',
  'wf-json-scanner.c',
  'wf-number.c',
  'wf-pages.c',
  'wf-path.c',
  'wf-pool.c',
  'wf-progress.c',
  'wf-tally.c',
  'wf-text.c',
  include_directories: src_inc,
  dependencies: base_deps,
)
base_dep = declare_dependency(link_with: base_lib, include_directories: src_inc, dependencies: base_deps)
