foreach name : ['number', 'text', 'geometry', 'json', 'path', 'file', 'saving', 'storage', 'progress']
  unit_tests += [['base', name, [support_dep]]]
endforeach
