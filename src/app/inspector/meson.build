# The right-hand pane: the inspector, and the Auto-Trace panel that takes its place.
app_sources += files(
  'wf-auto-trace-panel.c',
  'wf-entrances.c',
  'wf-form.c',
  'wf-inspector.c',
  'wf-property.c',
  'wf-summary.c',
)
