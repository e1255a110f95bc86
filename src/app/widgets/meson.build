# Widgets and dialogs that know nothing of a venue.
app_sources += files(
  'wf-busy.c',
  'wf-category-guess.c',
  'wf-category-picker.c',
  'wf-dialogs.c',
  'wf-list.c',
  'wf-popup.c',
  'wf-row-model.c',
  'wf-style.c',
  'wf-toaster.c',
  'wf-widgets.c',
)
