# GeoJSON.
formats_sources += files(
  'wf-format-geojson.c',
  'wf-geojson-builder.c',
  'wf-geojson-columns.c',
  'wf-geojson-document.c',
  'wf-geojson-floors.c',
  'wf-geojson-heights.c',
  'wf-geojson-links.c',
  'wf-geojson-places.c',
  'wf-geojson-points.c',
  'wf-geojson-projection.c',
  'wf-geojson-properties.c',
  'wf-geojson-reader.c',
  'wf-geojson-writer.c',
)
