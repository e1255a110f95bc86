# What the checker reports.
check_sources += files(
  'wf-intended.c',
  'wf-problem.c',
)
