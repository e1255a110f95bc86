foreach name : ['public', 'parity']
  unit_tests += [['publish', name, [publish_dep, support_dep]]]
endforeach
