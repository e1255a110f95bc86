# Adds an import to a venue without undoing edits.
formats_sources += files(
  'wf-fingerprints.c',
  'wf-merge-network.c',
  'wf-merge.c',
)
