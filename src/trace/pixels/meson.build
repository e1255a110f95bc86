# Decides which pixels of a picture are path.
trace_sources += files(
  'wf-background.c',
  'wf-colour-distance.c',
  'wf-distance-transform.c',
  'wf-mask.c',
  'wf-rgb.c',
  'wf-walkable.c',
)
