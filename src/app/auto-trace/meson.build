# The Auto-Trace tool.
editor_sources += files(
  'wf-auto-trace-draw.c',
  'wf-auto-trace-marks.c',
  'wf-auto-trace-tool.c',
  'wf-auto-trace.c',
  'wf-walkable-overlay.c',
)
