benchmarks += [['trace', files('bench-trace.c'), [painted_maps_dep]]]
