# The Auto-Trace tool and its panel.
app_sources += files(
  'wf-auto-trace-draw.c',
  'wf-auto-trace-panel.c',
  'wf-auto-trace-tool.c',
  'wf-auto-trace.c',
  'wf-trace-inputs.c',
  'wf-walkable-overlay.c',
)
