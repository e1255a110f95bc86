# The tool that reads a floor plan, and the review of what it has read.
editor_sources += files(
  'wf-floor-reading.c',
  'wf-plan-review.c',
  'wf-read-plan-tool.c',
)
