# The Route panel.
app_sources += files(
  'wf-answer-rows.c',
  'wf-route-options.c',
  'wf-route-panel.c',
  'wf-stops-editor.c',
  'wf-suggestions.c',
)
