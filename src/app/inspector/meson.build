# The panel that edits the selection.
app_sources += files(
  'wf-entrances.c',
  'wf-form.c',
  'wf-inspector-fields.c',
  'wf-inspector.c',
  'wf-property.c',
  'wf-summary.c',
)
