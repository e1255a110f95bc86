# A subfolder uses only those above it, and the files of this folder may use them all.
check_sources = []
subdir('problems')
subdir('network')
subdir('rules')

check_deps = [privacy_dep]
check_lib = static_library(
  'wf-check',
  check_sources,
  'wf-check.c',
  'wf-fix.c',
  dependencies: check_deps,
)
check_dep = declare_dependency(link_with: check_lib, dependencies: check_deps)
