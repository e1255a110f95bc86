foreach name : ['model', 'index', 'edit', 'runs', 'copy', 'document', 'random-edits', 'file', 'floors', 'survey', 'broken-files']
  unit_tests += [['venue', name, [support_dep]]]
endforeach
