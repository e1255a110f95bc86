foreach name : ['csv', 'pairs', 'place-list', 'merge', 'export', 'networkx', 'osm-import', 'osm-export', 'graph-import', 'graph-round-trip', 'gtfs', 'geojson-dot']
  unit_tests += [['formats', name, [formats_dep, support_dep]]]
endforeach
