foreach name : ['number', 'text', 'geometry', 'json', 'path', 'file', 'storage', 'progress']
  unit_tests += [['base', name, [support_dep]]]
endforeach

# This one stands in for two system calls.
interrupted_dep = declare_dependency(link_args: ['-Wl,--wrap=write', '-Wl,--wrap=access'])
unit_tests += [['base', 'saving', [support_dep, interrupted_dep]]]
