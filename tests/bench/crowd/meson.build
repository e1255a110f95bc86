benchmarks += [['crowd', files('bench-crowd.c'), [crowd_dep]]]
