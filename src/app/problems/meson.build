# The Problems panel.
app_sources += files(
  'wf-apply-fixes.c',
  'wf-problem-rows.c',
  'wf-problems-panel.c',
)
