# Strokes, icons and text, with no knowledge of a venue.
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
