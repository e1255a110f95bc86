foreach name : ['csv', 'pairs', 'place-list', 'merge', 'export', 'networkx', 'osm-import', 'osm-export', 'graph-import', 'graph-round-trip', 'gtfs', 'geojson-dot']
  unit_tests += [['formats', name, [formats_dep, support_dep]]]
endforeach

# This one stands in for a system call.
unit_tests += [['formats', 'interrupted', [formats_dep, support_dep, declare_dependency(link_args: '-Wl,--wrap=rename')]]]
