foreach name : ['properties', 'search', 'cost', 'large', 'gazetteer', 'trip', 'units']
  unit_tests += [['route', name, [support_dep]]]
endforeach
