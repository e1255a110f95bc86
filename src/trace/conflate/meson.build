# Adds traced lines to a venue, joined to what is there.
trace_sources += files(
  'wf-conflate-area.c',
  'wf-conflate-match.c',
  'wf-conflate-plan.c',
  'wf-conflate.c',
  'wf-picture-transform.c',
  'wf-plan-walls.c',
  'wf-proposed-place.c',
)
