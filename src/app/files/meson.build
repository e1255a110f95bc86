# Opening, saving, importing, exporting and printing.
app_sources += files(
  'wf-autosave.c',
  'wf-draft.c',
  'wf-encoding-dialog.c',
  'wf-export-controls.c',
  'wf-import-report.c',
  'wf-recent.c',
  'wf-window-export.c',
  'wf-window-import.c',
  'wf-window-open.c',
  'wf-window-print.c',
  'wf-window-recover.c',
  'wf-window-save.c',
)
