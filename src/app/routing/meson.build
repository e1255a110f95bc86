# The Route and Places panels.
app_sources += files(
  'wf-answer-rows.c',
  'wf-place-row.c',
  'wf-places-panel.c',
  'wf-route-options.c',
  'wf-route-panel.c',
  'wf-stops-editor.c',
  'wf-suggestions.c',
)
