foreach name : ['number', 'text', 'geometry', 'json', 'json-tree', 'path', 'file', 'saving', 'storage', 'progress']
  unit_tests += [['base', name, [support_dep]]]
endforeach
