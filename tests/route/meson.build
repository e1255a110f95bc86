unit_tests += [['route', 'properties', [support_dep]]]
