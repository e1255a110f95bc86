foreach name : ['model', 'index', 'edit', 'runs', 'copy', 'document', 'random-edits', 'file', 'floors', 'schema', 'survey', 'broken-files', 'spellings', 'limits', 'picture-paths', 'upkeep', 'tags', 'versions']
  unit_tests += [['venue', name, [support_dep]]]
endforeach
