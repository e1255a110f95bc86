benchmarks += [['files', files('bench-files.c'), []]]
