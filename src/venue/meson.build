venue_deps = [base_dep]
venue_lib = static_library(
  'wf-venue',
  'wf-copy.c',
  'wf-document.c',
  'wf-edit.c',
  'wf-fields.c',
  'wf-floor.c',
  'wf-index.c',
  'wf-item-reader.c',
  'wf-item-set.c',
  'wf-items.c',
  'wf-query.c',
  'wf-runs.c',
  'wf-table.c',
  'wf-venue-reader.c',
  'wf-venue-writer.c',
  'wf-venue.c',
  dependencies: venue_deps,
)
venue_dep = declare_dependency(link_with: venue_lib, dependencies: venue_deps)
