# Strokes, icons and text, from which the map is painted.
render_sources += files(
  'wf-hairlines.c',
  'wf-icon.c',
  'wf-label-space.c',
  'wf-marks.c',
  'wf-pen.c',
  'wf-pixel-access.c',
  'wf-text-context.c',
  'wf-viewport.c',
  'wf-wide-lines.c',
)
