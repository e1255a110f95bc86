foreach name : ['csv', 'pairs', 'export', 'networkx']
  unit_tests += [['formats', name, [formats_dep, support_dep]]]
endforeach
