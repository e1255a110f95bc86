foreach name : ['number', 'text', 'geometry', 'json', 'path', 'file', 'storage', 'progress']
  unit_tests += [['base', name, [support_dep]]]
endforeach
