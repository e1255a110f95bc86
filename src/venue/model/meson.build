# The items of a venue, their schema, and finding them.
venue_sources += files(
  'wf-area.c',
  'wf-category-guess.c',
  'wf-drawn-walls.c',
  'wf-fields.c',
  'wf-floor.c',
  'wf-index.c',
  'wf-item-mapping.c',
  'wf-item-set.c',
  'wf-items.c',
  'wf-query.c',
  'wf-table.c',
  'wf-tags.c',
  'wf-venue-diff.c',
  'wf-venue.c',
  'wf-version.c',
  'wf-visitor-starts.c',
)
