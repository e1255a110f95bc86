# Reads the names that are printed on a picture.
trace_sources += files(
  'wf-label-meaning.c',
  'wf-labels.c',
)
