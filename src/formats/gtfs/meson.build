# GTFS stops, pathways and levels.
formats_sources += files(
  'wf-format-gtfs.c',
  'wf-gtfs-feed.c',
  'wf-gtfs-layout.c',
  'wf-gtfs-lifts.c',
  'wf-gtfs-original.c',
  'wf-gtfs-places.c',
  'wf-gtfs-reader.c',
  'wf-gtfs-source.c',
  'wf-gtfs-stations.c',
  'wf-gtfs-storeys.c',
  'wf-gtfs-table.c',
  'wf-gtfs-wheelchair.c',
  'wf-gtfs-writer-pathways.c',
  'wf-gtfs-writer-stops.c',
  'wf-gtfs-writer.c',
)
