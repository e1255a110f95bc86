benchmarks += [['canvas', files('bench-canvas.c', 'stage.c', 'start.c'), [app_dep, jobs_dep, x11_dep]]]
