benchmarks += [['follow', files('bench-follow.c'), [painted_maps_dep]]]
