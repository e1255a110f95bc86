importer_dep = declare_dependency(
  link_with: static_library('formats-importer', 'importer.c', dependencies: [formats_dep, support_dep]),
  dependencies: [formats_dep, support_dep],
)

foreach name : ['csv', 'pairs', 'place-list', 'merge', 'export', 'networkx', 'osm-import', 'osm-export', 'graph-import', 'graph-round-trip', 'gtfs', 'gtfs-round-trip', 'meaning', 'import-again', 'geojson-dot']
  unit_tests += [['formats', name, [importer_dep]]]
endforeach

# This one stands in for a system call.
unit_tests += [['formats', 'interrupted', [formats_dep, support_dep, declare_dependency(link_args: '-Wl,--wrap=rename')]]]
