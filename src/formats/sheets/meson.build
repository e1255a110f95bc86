# Spreadsheets of places, and of pairs of stops.
formats_sources += files(
  'wf-pairs.c',
  'wf-place-list.c',
  'wf-place-table.c',
)
