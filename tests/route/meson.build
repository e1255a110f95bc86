foreach name : ['properties', 'search', 'cost', 'large', 'gazetteer', 'trip', 'units', 'directions', 'obstacle', 'tour', 'reach', 'reuse', 'areas']
  unit_tests += [['route', name, [support_dep]]]
endforeach
