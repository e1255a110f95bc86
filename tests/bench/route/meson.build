if not get_option('peers')
  subdir_done()
endif

add_languages('cpp', native: false)
benchmarks += [[
  'route',
  files('bench-route.c', 'peer-boost.cc', 'peer-igraph.c'),
  [
    formats_dep,
    dependency('boost', include_type: 'system'),
    dependency('igraph', include_type: 'system'),
    # Boost at its best: without its assertions.
    declare_dependency(compile_args: ['-DNDEBUG']),
  ],
]]
