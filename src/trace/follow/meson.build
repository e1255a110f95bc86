# Follows a drawn path between two points.
trace_sources += files(
  'wf-follow-grid.c',
  'wf-follow-search.c',
  'wf-follow-shorten.c',
  'wf-follow.c',
)
